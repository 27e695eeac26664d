needs: [debate]
identify_by: [participant]
affects: standings
expectations:
  - type: expect_column_values_to_be_unique
    kwargs: {column: participant}
    description: A participant stands once.
  - type: expect_column_pair_values_a_to_be_greater_than_b
    kwargs: {column_A: debate_count, column_B: wins, or_equal: true}
    description: Nobody wins more debates than they held.
  - type: expect_column_values_to_be_between
    kwargs: {column: rating, min_value: -10, max_value: 10}
    description: Ratings stay within odds of about 20,000 to 1 against the reference.
    severity: warning

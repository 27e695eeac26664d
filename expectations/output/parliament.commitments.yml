needs: [parliament/minutes, parliament/written_questions]
identify_by: [commitment_id]
affects: the ledger of commitments
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: amount_yen, min_value: 0}
    description: A promised sum is not negative.
  - type: expect_column_pair_values_a_to_be_greater_than_b
    kwargs: {column_A: due_on, column_B: spoken_on, or_equal: true, ignore_row_if: either_value_is_missing}
    description: Nothing is due before it was promised.

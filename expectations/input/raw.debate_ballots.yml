needs: [debate]
identify_by: [debate_id, judge_id]
affects: votes, winners and judges
expectations:
  - type: expect_column_values_to_not_be_null
    kwargs: {column: judge_id}
    description: Every ballot names its judge.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: winner, value_set: [A, N, draw]}
    description: A declared winner is a side, or a draw.

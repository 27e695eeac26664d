needs: [debate]
identify_by: [debate_id, judge_id]
affects: results and judges
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs: {column: vote, value_set: [A, N]}
    description: A vote goes to a side.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: is_low_point_win, value_set: [false], mostly: 0.8}
    description: Few votes go to the side with the lower total; many suggest swapped sides.
    severity: warning

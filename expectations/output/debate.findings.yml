needs: [debate]
identify_by: [debate_id]
affects: findings
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs:
      column: rule
      value_set:
        [over_length, out_of_order, missing_turn, missing_ballot, missing_score, total_mismatch, low_point_win]
    description: A finding names a known rule.

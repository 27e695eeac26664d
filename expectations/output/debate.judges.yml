needs: [debate]
identify_by: [judge_id]
affects: how far a judge can be trusted
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: dissent_rate, min_value: 0, max_value: 1}
    description: A dissent rate is a share.
  - type: expect_column_values_to_be_between
    kwargs: {column: severity, min_value: -0.3, max_value: 0.3}
    description: A judge scores within 30 % of the scale from the rest of the panel.
    severity: warning
  - type: expect_column_values_to_be_between
    kwargs: {column: side_bias, min_value: -0.6, max_value: 0.6}
    description: A judge's margins are within 60 % of the scale from the rest of the panel's.
    severity: warning

needs: [feedback]
identify_by: [evaluation_id]
affects: the cycles' figures and the candidates
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: deviation, min_value: -100, max_value: 100}
    description: A deviation is a difference of two scores.
  - type: expect_column_values_to_be_between
    kwargs: {column: deviation, min_value: -60, max_value: 60, mostly: 0.5}
    severity: warning
    description: Most claims are within three grades; else one scale may be reversed.

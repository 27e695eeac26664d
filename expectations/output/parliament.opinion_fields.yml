needs: [parliament/social]
identify_by: [topic, window_start]
affects: P7
expectations:
  - type: expect_column_pair_values_a_to_be_greater_than_b
    kwargs: {column_A: author_count, column_B: returning_author_count, or_equal: true}
    description: Returning authors are among a window's authors.
  - type: expect_column_values_to_be_between
    kwargs: {column: divergence, min_value: -10, max_value: 10}
    description: Divergence lies within ±10; beyond that, the authors started from nearly one place.
    severity: warning
  - type: expect_column_values_to_be_between
    kwargs: {column: curl, min_value: -10, max_value: 10}
    description: Curl lies within ±10; beyond that, the authors started from nearly one place.
    severity: warning

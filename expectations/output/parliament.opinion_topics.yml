needs: [parliament/social]
identify_by: [topic]
affects: P7
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: Posts or anchors give at least one topic.
  - type: expect_column_values_to_be_between
    kwargs: {column: stance_p_value, min_value: 0, strict_min: true, max_value: 1}
    description: A p-value lies above 0 and at most at 1.
  - type: expect_column_values_to_be_null
    kwargs: {column: no_plane_reason}
    description: Each topic has posts, and enough anchors of both stances under the same spelling of its name.
    severity: warning

needs: [feedback/regression]
identify_by: [kb_version]
affects: the regression verdicts
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: A version that was rerun is listed.
  - type: expect_column_values_to_be_between
    kwargs: {column: mean_abs_deviation, min_value: 0, max_value: 100}
    description: A mean deviation is from 0 to 100.

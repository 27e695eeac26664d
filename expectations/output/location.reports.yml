needs: [location]
identify_by: [report_id]
affects: the allowed ratings, confidence and validity
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: Reports that were read are audited.
  - type: expect_column_values_to_be_between
    kwargs: {column: supported_axis_count, min_value: 0, max_value: 8}
    description: At most eight axes are supported.
  - type: expect_column_values_to_be_between
    kwargs: {column: max_allowed_rating, min_value: 1, max_value: 5}
    description: An allowed rating is from 1 to 5.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: derived_confidence, value_set: [high, medium, low]}
    description: Confidence is high, medium or low.
  - type: expect_column_values_to_not_be_null
    kwargs: {column: is_valid}
    description: Every report is valid or not.
  - type: expect_column_values_to_be_between
    kwargs: {column: error_count, max_value: 20, mostly: 0.5}
    severity: warning
    description: Over 20 errors in most reports suggests that they follow another layout.

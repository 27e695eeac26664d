needs: [location]
identify_by: [path, place]
affects: every location table
expectations:
  - type: expect_column_values_to_be_unique
    kwargs: {column: report_id}
    description: A report id occurs once.
  - type: expect_column_values_to_be_between
    kwargs: {column: stated_rating, min_value: 1, max_value: 5}
    description: A rating is from 1 to 5.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: stated_confidence, value_set: [high, medium, low]}
    description: Confidence is high, medium or low.

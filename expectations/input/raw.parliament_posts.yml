needs: [parliament/social]
identify_by: [path, place]
affects: P7's windows
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: posted_on, min_value: 1890-01-01 00:00:00, max_value: 2100-01-01 00:00:00}
    description: Dates lie between 1890 and 2100.

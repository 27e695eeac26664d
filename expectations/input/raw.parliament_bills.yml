needs: [parliament/bills]
identify_by: [path, place]
affects: P5
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: submitted_session, min_value: 1, max_value: 1000}
    description: A session is a Diet's number, not a year.
  - type: expect_column_values_to_be_between
    kwargs: {column: session, min_value: 1, max_value: 1000}
    description: The session in which a bill is pending is a Diet's number too.
  - type: expect_column_values_to_be_between
    kwargs: {column: submitted_on, min_value: 1890-01-01 00:00:00, max_value: 2100-01-01 00:00:00}
    description: Dates lie between the first Diet (1890) and 2100.

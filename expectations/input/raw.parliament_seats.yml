needs: [parliament/members]
identify_by: [path, place]
affects: who is who, and P6
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: as_of, min_value: 1890-01-01 00:00:00, max_value: 2100-01-01 00:00:00}
    description: Dates lie between the first Diet (1890) and 2100.
  - type: expect_column_values_to_be_between
    kwargs: {column: first_elected_year, min_value: 1890, max_value: 2100}
    description: The year of first election is a calendar year.
  - type: expect_column_values_to_be_between
    kwargs: {column: terms, min_value: 1, max_value: 30}
    description: Nobody has served more than 30 terms.

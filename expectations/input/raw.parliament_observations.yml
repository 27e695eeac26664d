needs: [parliament/macro]
identify_by: [series, period, path, place]
affects: P4
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: starts_on, min_value: 1800-01-01 00:00:00, max_value: 2200-01-01 00:00:00}
    description: Periods lie between 1800 and 2200.

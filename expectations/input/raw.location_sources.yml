needs: [location]
identify_by: [path, place, source_id]
affects: which blockers count
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: tier, min_value: 1, max_value: 5}
    description: A tier is from 1 to 5.

needs: [parliament/members]
identify_by: [house, as_of, faction]
affects: P6
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: Accepted rosters are published.
  - type: expect_column_values_to_be_between
    kwargs: {column: member_count, min_value: 1, max_value: 512}
    description: No house has ever had more than 512 seats.
    severity: warning

needs: [parliament/bills, parliament/amendments]
identify_by: [mention_id]
affects: P5
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: Some submitter is on a roster. Without parliament/members/ nobody is credited.
    severity: warning
  - type: expect_column_values_to_be_between
    kwargs: {column: contribution_ratio, min_value: 0, strict_min: true, max_value: 1}
    description: A share is above 0 and at most the whole.
  - type: expect_column_values_to_be_between
    kwargs: {column: credit, min_value: 0}
    description: A credit is not negative.

needs: [parliament/bills]
identify_by: [bill_id]
affects: P5
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: The lists hold some bill, and not only budgets or treaties.
    severity: warning
  - type: expect_column_values_to_not_be_null
    kwargs: {column: weight}
    description: Every bill has a weight. Keep one row of bill_classes that matches any title.
  - type: expect_column_values_to_be_between
    kwargs: {column: submitter_count, min_value: 1, max_value: 100}
    description: A bill seldom has over 100 submitters. Supporters (賛成者) are none.
    severity: warning

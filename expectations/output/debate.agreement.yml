needs: [debate]
identify_by: [criterion]
affects: agreement between judges
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: alpha, min_value: -1, max_value: 1}
    description: Alpha lies between -1 and 1.
  - type: expect_column_values_to_be_between
    kwargs: {column: alpha_ordinal, min_value: -1, max_value: 1}
    description: Ordinal alpha lies between -1 and 1.

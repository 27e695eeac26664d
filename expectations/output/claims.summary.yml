needs: [claims]
identify_by: [reason]
affects: the shares of the Gold reasons
expectations:
  - type: expect_column_sum_to_be_between
    kwargs: {column: case_share, min_value: 0.999999999, max_value: 1.000000001}
    description: The shares add up to 1.

needs: [parliament/minutes, parliament/written_questions, parliament/bills, parliament/amendments]
identify_by: [member_id, session]
affects: members' scores
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: Some speaker or submitter is on a roster. Without parliament/members/ nobody is scored.
    severity: warning
  - type: expect_column_values_to_be_between
    kwargs: {column: p1_raw, min_value: 0, max_value: 100}
    description: P1 is a percentage.
  - type: expect_column_values_to_be_between
    kwargs: {column: p2, min_value: 0}
    description: P2 is not negative.
  - type: expect_column_values_to_be_between
    kwargs: {column: p3, min_value: 0}
    description: P3 is not negative.
  - type: expect_column_values_to_be_between
    kwargs: {column: p5, min_value: 0}
    description: P5 is not negative.
  - type: expect_column_values_to_be_between
    kwargs: {column: seats, min_value: 1}
    description: A faction has a seat.
  - type: expect_column_values_to_not_be_null
    kwargs: {column: seats, mostly: 0.9}
    description: A roster of the same term serves most members; the others have no P6.
    severity: warning

needs: [parliament/minutes, parliament/written_questions]
identify_by: [utterance_id]
affects: every parliament score
expectations:
  - type: expect_table_row_count_to_be_between
    kwargs: {min_value: 1}
    description: Accepted speeches and questions are published.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: role, value_set: [questioner, responder, statement, chair, other]}
    description: Roles are the five known ones.
  - type: expect_column_values_to_be_between
    kwargs: {column: information_density, min_value: 0, max_value: 100}
    description: Facts cover no more than the text.
  - type: expect_column_mean_to_be_between
    kwargs: {column: information_density, min_value: 1, max_value: 30}
    description: Facts make up a few percent of Japanese minutes.
    severity: warning

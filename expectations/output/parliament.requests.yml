needs: [parliament/minutes, parliament/written_questions]
identify_by: [question_id, request_number]
affects: outcomes, P2 and P3
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: met_probability, min_value: 0, max_value: 1}
    description: A probability lies from 0 to 1.
  - type: expect_column_values_to_be_between
    kwargs: {column: novelty, min_value: 0, max_value: 1}
    description: Novelty lies from 0 to 1.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: outcome, value_set: [committed, answered, rejected, deferred, refused, deflected]}
    description: An outcome is one of the six.

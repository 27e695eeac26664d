needs: [feedback/regression]
identify_by: [path, place]
affects: the regression verdicts and `kb apply`
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: ai_confidence, min_value: 0, max_value: 100}
    description: The AI's score is from 0 to 100.
  - type: expect_column_values_to_be_between
    kwargs: {column: y_confidence, min_value: 0, max_value: 100}
    description: Y's score is from 0 to 100.
  - type: expect_column_values_to_match_regex
    kwargs: {column: kb_version, regex: '^v\d+\.\d+\.\d+$'}
    description: A version has three numbers.

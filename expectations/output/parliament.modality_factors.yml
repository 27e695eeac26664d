needs: [parliament/minutes, parliament/written_questions]
identify_by: [session, score, modality]
affects: every adjusted score
expectations:
  - type: expect_column_values_to_be_between
    kwargs: {column: sigma, min_value: 0, strict_min: true}
    description: σ is positive.
  - type: expect_column_values_to_be_between
    kwargs: {column: sigma, min_value: 0.1, max_value: 10}
    description: Written and oral questions differ less than tenfold.
    severity: warning

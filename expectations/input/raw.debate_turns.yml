needs: [debate]
identify_by: [debate_id, turn_number]
affects: turns and their findings
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs: {column: stage, value_set: [opening, cross_examination, rebuttal, closing]}
    description: A turn belongs to one of the four stages.
  - type: expect_column_values_to_be_in_set
    kwargs: {column: side, value_set: [A, N]}
    description: A turn belongs to a side.

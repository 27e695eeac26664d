needs: [parliament/labels]
identify_by: [path, place]
affects: whatever the label was to correct
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs: {column: is_applied, value_set: [true]}
    description: Every label names an item of the data that its task applies to.
    severity: warning

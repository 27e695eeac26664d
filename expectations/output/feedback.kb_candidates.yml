needs: [feedback]
identify_by: [candidate_id]
affects: what `kb export` and `kb apply` do
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs: {column: y_approval_status, value_set: [pending, approved, needs_revision, rejected, on_hold]}
    description: A status is one of five.
  - type: expect_column_values_to_be_between
    kwargs: {column: reproduction_count, min_value: 1}
    description: A candidate has evidence.

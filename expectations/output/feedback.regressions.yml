needs: [feedback/regression]
identify_by: [kb_version]
affects: whether `kb apply` refuses
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs: {column: status, value_set: [pass, fail, incomplete, untested]}
    description: A status is one of four.
  - type: expect_column_values_to_not_be_null
    kwargs: {column: baseline_version}
    severity: warning
    description: The setting baseline_version names a known version.

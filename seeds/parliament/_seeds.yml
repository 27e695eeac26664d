seeds:
  - name: parliament_parameters
    description: The single constants of the parliament scores.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

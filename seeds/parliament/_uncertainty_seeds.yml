seeds:
  - name: uncertainty_parameters
    description: >-
      The numeric constants of intervals, bands, reliability and resonance, with their allowed ranges. One row
      per constant. None of them enters a score.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

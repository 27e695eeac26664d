seeds:
  - name: opinion_parameters
    description: The single constants of P7.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: opinion_windows
    description: The length of a topic's windows. Add a topic through parameters/.
    config:
      column_types: {topic: varchar, window_unit: varchar, description: varchar}
      meta:
        is_open: true
        choices: {window_unit: [auto, day, week, month, year]}

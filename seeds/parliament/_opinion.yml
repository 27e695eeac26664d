seeds:
  - name: opinion_parameters
    description: >-
      The numeric constants of P7 (the field of public opinion), with their allowed ranges. One row per
      constant.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: opinion_windows
    description: >-
      The length of the time windows into which a topic's posts are cut. One row per topic; `*` stands for all
      others. Add a topic through the data folder's parameters/.
    config:
      column_types: {topic: varchar, window_unit: varchar, description: varchar}
      meta:
        is_open: true
        choices: {window_unit: [auto, day, week, month, year]}

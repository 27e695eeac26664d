seeds:
  - name: axes_parameters
    description: >-
      The numeric constants of P4 (adapting to events), with their allowed ranges. One row per constant.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: policy_axes
    description: >-
      The policy axes of P4 (adapting to events). One row per axis. A sentence that matches `topic_pattern` is
      on the axis's topic. The positive pole is the natural response to a rise of `indicator`. An indicator
      that is an index level is turned into year-on-year rates.
    config:
      column_types:
        axis: varchar
        indicator: varchar
        is_index_level: boolean
        is_in_p4: boolean
        topic_pattern: varchar
        description: varchar
      meta: {is_open: true, patterns: [topic_pattern]}

  - name: axis_anchors
    description: >-
      The model-written example sentences that define the two poles of each policy axis. One row per sentence.
      Set `pole` to `unused` to turn one off.
    config:
      column_types: {anchor: varchar, axis: varchar, pole: varchar, text: varchar, description: varchar}
      meta: {is_open: true, choices: {pole: [positive, negative, unused]}}

  - name: indicator_series
    description: >-
      The publishers' data series that may stand in for an indicator of P4. One row per series. A series under
      the indicator's own name comes first, then the lowest `preference` that can measure the change. Two
      series are never spliced.
    config:
      column_types: {series: varchar, indicator: varchar, preference: integer, description: varchar}
      meta: {is_open: true, ranges: {preference: [1, 1000]}}

seeds:
  - name: axes_parameters
    description: The single constants of P4.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: policy_axes
    description: >
      The axes of P4. A sentence that holds `topic_pattern` is on the axis's topic. The positive pole is the natural
      response to a rise of `indicator`. An index level is turned into year-on-year rates.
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
    description: The model-written sentences that define each axis's poles. The pole `unused` turns one off.
    config:
      column_types: {anchor: varchar, axis: varchar, pole: varchar, text: varchar, description: varchar}
      meta: {is_open: true, choices: {pole: [positive, negative, unused]}}

  - name: indicator_series
    description: >
      Publishers' series that may stand in for an indicator. The lowest `preference` that can measure a change serves,
      after a series under the indicator's own name. Two series are never spliced.
    config:
      column_types: {series: varchar, indicator: varchar, preference: integer, description: varchar}
      meta: {is_open: true, ranges: {preference: [1, 1000]}}

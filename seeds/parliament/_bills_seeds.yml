seeds:
  - name: bills_parameters
    description: >-
      The numeric constants of P5 (work on legislation), with their allowed ranges. One row per constant.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: bill_classes
    description: >-
      The classes of bill, and the weight that P5 (work on legislation) gives each. One row per class. If a
      title matches several patterns, the lowest `precedence` wins.
    config:
      column_types:
        {bill_class: varchar, precedence: double, title_pattern: varchar, weight: double, description: varchar}
      meta: {is_open: true, patterns: [title_pattern], ranges: {weight: [0, 1000000]}}

  - name: bill_votes
    description: >-
      The plenary results that count as a vote on a bill, and whether the bill passed. One row per wording of
      a result. Other results, such as 閉会中審査, do not advance the bill's stage.
    config:
      column_types: {result: varchar, outcome: varchar, description: varchar}
      meta: {is_open: true, known_values: [outcome]}

seeds:
  - name: bills_parameters
    description: The single constants of P5.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: bill_classes
    description: W_bill by class. Of the classes whose pattern a title matches, the lowest precedence wins.
    config:
      column_types:
        {bill_class: varchar, precedence: double, title_pattern: varchar, weight: double, description: varchar}
      meta: {is_open: true, patterns: [title_pattern], ranges: {weight: [0, 1000000]}}

  - name: bill_votes
    description: The plenary results that are votes on a bill. Others, such as 閉会中審査, move it no further.
    config:
      column_types: {result: varchar, outcome: varchar, description: varchar}
      meta: {is_open: true, known_values: [outcome]}

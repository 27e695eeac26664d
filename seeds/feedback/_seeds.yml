seeds:
  - name: feedback_parameters
    description: The single constants of the feedback loop.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: feedback_settings
    description: The choices of the feedback loop that are not numbers.
    config:
      column_types: {name: varchar, value: varchar, description: varchar}

  - name: feedback_phrases
    description: Regular expressions for set phrases in Y's feedback.
    config:
      column_types: {name: varchar, pattern: varchar, description: varchar}
      meta:
        patterns: [pattern]

  - name: feedback_points
    description: >
      Stock objections to a stock report, each with cue words (a regular expression) and example comments
      separated by `|`. The examples are model-written. Add the points that recur in your own team.
    config:
      column_types: {point: varchar, name: varchar, cues: varchar, examples: varchar, description: varchar}
      meta:
        is_open: true
        optional: [cues]
        python_patterns: [cues]

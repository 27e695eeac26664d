seeds:
  - name: debate_parameters
    description: The single constants of the debate tables.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: debate_rubrics
    description: The named rubrics. Lists are separated by semicolons; with no judges listed, any panel will do.
    config:
      column_types:
        rubric: varchar
        criteria: varchar
        min_score: decimal(9,3)
        max_score: decimal(9,3)
        stages: varchar
        judges: varchar
        description: varchar
      meta:
        is_open: true
        optional: [stages, judges]
        ranges: {min_score: [-999999, 999999], max_score: [-999999, 999999]}

  - name: debate_stages
    description: The stages in their order, and how long a turn may be.
    config:
      column_types:
        {stage: varchar, stage_number: integer, max_characters: integer, is_dialogue: boolean, description: varchar}
      meta:
        ranges: {stage_number: [1, 1000], max_characters: [1, 10000000]}

  - name: debate_criteria
    description: How the report shows a criterion, and under which stage.
    config:
      column_types: {criterion: varchar, label: varchar, stage: varchar, description: varchar}
      meta:
        is_open: true
        optional: [stage]
        choices: {stage: [opening, cross_examination, rebuttal, closing]}

  - name: debate_criterion_names
    description: Other names of a criterion, written in lower case with underscores for spaces.
    config:
      column_types: {name: varchar, criterion: varchar, description: varchar}
      meta: {is_open: true}

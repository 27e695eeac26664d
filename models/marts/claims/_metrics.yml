semantic_models:
  - name: cases
    label: Cases (事例)
    description: How many cases are Gold, and what keeps the others from it. Cases have no date.
    model: ref('cases')
    defaults: {agg_time_dimension: undated}
    entities:
      - {name: claims_case, type: primary, expr: case_id}
    dimensions:
      - name: undated
        type: time
        expr: cast(null as date)
        type_params: {time_granularity: day}
        description: Always null. MetricFlow requires a time dimension.
      - name: reason
        type: categorical
        expr: split_part(gold_reason, ':', 1)
        description: Why the case is or is not Gold, as in claims.summary.
      - {name: is_gold, type: categorical}
      - {name: outcome, type: categorical}
      - {name: assigned_tier, type: categorical}
    measures:
      - name: case_count
        label: Cases
        description: Number of cases.
        agg: count
        expr: case_id
        create_metric: true
      - name: gold_count
        label: Gold cases
        description: Number of cases that are Gold.
        agg: sum_boolean
        expr: is_gold
        create_metric: true
      - name: gold_rate
        label: Gold rate
        description: The share of cases that are Gold, 0 to 1.
        agg: average
        expr: cast(is_gold as integer)
        create_metric: true
        config: &percent {meta: {format: .1%}}
      - name: strict_gold_rate
        label: Strict Gold rate
        description: The share of cases that are Gold and have no blocking finding, 0 to 1.
        agg: average
        expr: cast(is_gold_strict as integer)
        create_metric: true
        config: *percent

saved_queries:
  - name: cases_by_reason
    label: Cases by reason
    query_params:
      metrics: [case_count]
      group_by: ["Dimension('claims_case__reason')"]
  - name: gold_by_tier
    label: Gold by the editors' tier
    query_params:
      metrics: [case_count, gold_rate, strict_gold_rate]
      group_by: ["Dimension('claims_case__assigned_tier')"]
  - name: claims_headlines
    label: All cases
    query_params:
      metrics: [case_count, gold_count, gold_rate, strict_gold_rate]

semantic_models:
  - name: evaluations
    label: Evaluations (評価)
    description: How far the AI's scores are from the analyst's, pooled over claims and not averaged over sheets.
    model: ref('evaluations')
    defaults: {agg_time_dimension: undated}
    entities:
      - {name: evaluation, type: primary, expr: evaluation_id}
      - {name: cycle, type: foreign}
    dimensions:
      - &undated
        name: undated
        type: time
        expr: cast(null as date)
        type_params: {time_granularity: day}
        description: Always null. MetricFlow requires a time dimension.
      - {name: ticker, type: categorical}
      - {name: kb_version, type: categorical}
    measures:
      - name: rated_count
        label: Rated claims
        description: Number of claims that the analyst rated.
        agg: count
        expr: y_confidence
        create_metric: true
      - name: mean_abs_deviation
        label: Mean deviation (乖離)
        description: The mean absolute difference between the AI's and the analyst's scores, in points from 0 to 100.
        agg: average
        expr: abs(deviation)
        create_metric: true
      - name: bias
        label: Bias of the AI
        description: The mean of the AI's score minus the analyst's, in points. Above 0, the AI is overconfident.
        agg: average
        expr: deviation
        create_metric: true
      - name: comment_rate
        label: Comment rate
        description: The share of claims, rated or not, on which the analyst wrote a comment, 0 to 1.
        agg: average
        expr: cast(y_comment is not null as integer)
        create_metric: true
        config: &percent {meta: {format: .1%}}

  - name: cycles
    label: Cycles
    model: ref('cycles')
    defaults: {agg_time_dimension: rated_on}
    entities:
      - {name: cycle, type: primary}
    dimensions:
      - {name: rated_on, type: time, type_params: {time_granularity: day}}
    measures:
      - name: candidate_count
        label: New candidates
        description: Number of proposed changes to the knowledge base, each in the cycle in which it first qualified.
        agg: sum
        create_metric: true

  - name: regressions
    label: Regression tests
    model: ref('regressions')
    defaults: {agg_time_dimension: undated}
    entities:
      - {name: regression, type: primary, expr: kb_version}
    dimensions:
      - *undated
      - {name: status, type: categorical}
    measures:
      - name: regression_pass_rate
        label: Regression pass rate
        description: The share of the tested knowledge-base versions that pass the regression test, 0 to 1.
        agg: average
        expr: cast(nullif(status, 'untested') = 'pass' as integer)
        create_metric: true
        config: *percent

saved_queries:
  - name: feedback_headlines
    label: All sheets
    query_params:
      metrics: [mean_abs_deviation, bias, candidate_count, regression_pass_rate]
  - name: feedback_by_cycle
    label: Agreement by cycle
    query_params:
      metrics: [rated_count, mean_abs_deviation, bias, comment_rate]
      group_by: ["Entity('cycle')"]
  - name: candidates_by_cycle
    label: Candidates by cycle
    query_params:
      metrics: [candidate_count]
      group_by: ["Entity('cycle')"]
  - name: feedback_by_ticker
    label: Agreement by stock
    query_params:
      metrics: [rated_count, mean_abs_deviation, bias, comment_rate]
      group_by: ["Dimension('evaluation__ticker')"]

semantic_models:
  - name: debates
    label: Debates
    description: How many debates are decided, and which side wins them.
    model: ref('debates')
    defaults: {agg_time_dimension: held_on}
    entities:
      - {name: debate, type: primary, expr: debate_id}
    dimensions:
      - {name: held_on, type: time, type_params: {time_granularity: day}}
      - {name: tournament, type: categorical}
      - {name: round, type: categorical}
      - {name: topic, type: categorical}
      - {name: rubric, type: categorical}
      - {name: decided_by, type: categorical}
    measures:
      - name: debate_count
        label: Debates
        description: Number of debates, decided or not.
        agg: count
        expr: debate_id
        create_metric: true
      - name: decided_count
        label: Decided debates
        description: Number of debates that have a decision, which may be a draw, a bye or a forfeit.
        agg: count
        expr: decision
        create_metric: true
      - name: affirmative_win_rate
        label: Affirmative (肯定側) win rate
        description: >-
          The share of decided debates that the affirmative side won, 0 to 1. A draw counts as no win. Byes and
          forfeits are left out.
        agg: average
        expr: if(decided_by not in ('bye', 'forfeit'), cast(decision = 'A' as integer), null)
        create_metric: true
        config: &percent {meta: {format: .1%}}
      - name: split_panel_rate
        label: Split panels
        description: >-
          The share of decided debates in which each side got a vote, among those with two votes or more, 0 to 1.
        agg: average
        expr: if(decision is not null and votes_a + votes_n > 1, cast(least(votes_a, votes_n) > 0 as integer), null)
        create_metric: true
        config: *percent

saved_queries:
  - name: debate_headlines
    label: All debates
    query_params:
      metrics: [debate_count, decided_count, affirmative_win_rate, split_panel_rate]
  - name: debates_by_topic
    label: By motion
    query_params:
      metrics: [debate_count, affirmative_win_rate, split_panel_rate]
      group_by: ["Dimension('debate__topic')"]

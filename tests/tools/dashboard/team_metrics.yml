# A team's metrics of every kind, beside those of docs/guides/metrics.md.
semantic_models:
  - name: speeches
    model: ref('utterances')
    defaults: {agg_time_dimension: spoken_on}
    entities:
      - {name: speech, type: primary, expr: utterance_id}
      - {name: question, type: foreign, expr: utterance_id}
    dimensions:
      - {name: spoken_on, type: time, type_params: {time_granularity: day}}
      - {name: session, type: categorical}
      - {name: role, type: categorical}
    measures:
      - {name: shortest, agg: min, expr: char_count, create_metric: true}
      - {name: longest, agg: max, expr: char_count, create_metric: true}
      - {name: median_length, agg: median, expr: char_count, create_metric: true}
      - {name: long_length, agg: percentile, expr: char_count, agg_params: {percentile: 0.9}, create_metric: true}
      - {name: speakers, agg: count_distinct, expr: speaker, create_metric: true}
      - {name: speech_count, agg: count, expr: 1, create_metric: true}
      - name: last_length
        agg: sum
        expr: char_count
        non_additive_dimension: {name: spoken_on, window_choice: max}
        create_metric: true
  - name: unpublished
    model: ref('int_parliament__dated_items')
    defaults: {agg_time_dimension: day_of_item}
    primary_entity: item
    dimensions:
      - {name: day_of_item, type: time, expr: day, type_params: {time_granularity: day}}
    measures:
      - {name: item_amount, agg: sum, expr: amount, create_metric: true}

metrics:
  - name: opposition_speeches
    label: A filter through a join, on a name that both models have
    type: simple
    type_params:
      measure: {name: speech_count, filter: "{{ Dimension('question__side') }} = 'opposition'"}
    filter: "{{ Dimension('question__session') }} = '国会 901' or {{ Dimension('speech__session') }} = 0"
  - name: written_share
    label: A filter on one part
    type: ratio
    type_params:
      numerator: {name: question_count, filter: "{{ Dimension('question__venue') }} = 'written'", alias: written}
      denominator: question_count
  - name: late_gap
    label: Aliases, a filter on time and a name inside text
    type: derived
    type_params:
      expr: LATE - p1 * length('p1')
      metrics:
        - name: p1
        - {name: p1, alias: late, filter: "month({{ TimeDimension('metric_time', 'quarter') }}) != 1"}
  - name: unheard_count
    label: A default
    type: simple
    type_params:
      measure: {name: speech_count, fill_nulls_with: 0}
    filter: "{{ Dimension('speech__role') }} = 'nobody'"
  - name: running_count
    label: Cumulative
    type: cumulative
    type_params: {measure: question_count}
  - name: growth
    label: An offset
    type: derived
    type_params:
      expr: question_count - earlier
      metrics: [{name: question_count}, {name: question_count, alias: earlier, offset_window: 1 month}]
  - name: question_share
    label: Two models
    type: ratio
    type_params: {numerator: question_count, denominator: speech_count}
  - name: busy_count
    label: A filter on a metric
    type: simple
    type_params: {measure: speech_count}
    filter: "{{ Metric('request_count', group_by=['question']) }} > 1"

saved_queries:
  - name: by_month
    query_params:
      metrics: [p1, speech_count]
      group_by: ["TimeDimension('metric_time', 'month')"]
      where: ["{{ Dimension('question__side') }} = 'opposition'"]
  - name: top_factions
    query_params: {metrics: [p1], group_by: ["Dimension('question__faction')"], limit: 1}
  - name: running
    query_params: {metrics: [running_count]}

# Assemblies share numbers of sessions, and houses share names of factions and committees. So `session`,
# `faction` and `committee` begin with their assembly or house, and grouping by one of them never pools two.
semantic_models:
  - name: questions
    label: Questions (質問)
    description: >-
      What members ask and what they get. P1 and P2 are pooled over questions, never averaged over members. They
      have no intervals here: see the report before you compare, and compare only within one house and side.
    model: ref('questions')
    defaults: {agg_time_dimension: spoken_on}
    entities:
      - {name: question, type: primary, expr: question_id}
    dimensions:
      - {name: spoken_on, type: time, type_params: {time_granularity: day}}
      - {name: assembly, type: categorical}
      - {name: house, type: categorical, config: &filter {meta: {filter: true}}}
      - &session
        name: session
        type: categorical
        expr: assembly || ' ' || session
        description: The assembly and the number of its session, such as `国会 217`.
        config: *filter
      - name: faction
        type: categorical
        expr: house || ' ' || coalesce(faction, '(unknown)')
        description: The house and the asker's faction (会派) on the day of the question, such as `衆議院 立憲`.
        config: *filter
      - name: committee
        type: categorical
        expr: house || ' ' || coalesce(committee, '(unknown)')
        description: The asker's house and the committee, such as `衆議院 予算委員会`.
      - name: term
        type: categorical
        expr: house || ' ' || coalesce(cast(term_start_on as varchar), '(unknown)')
        description: The house and the day of the election that began its term of office (任期).
      - name: side
        type: categorical
        expr: case is_government when true then 'government' when false then 'opposition' else 'unknown' end
        description: The side of the asker's faction on the day, `government` (与党), `opposition` (野党) or `unknown`.
      - {name: member, type: categorical, expr: member_id}
      - {name: venue, type: categorical}
    measures:
      - name: question_count
        label: Questions
        description: Number of questions by identified members.
        agg: count
        expr: p1_points
        create_metric: true
      - name: request_count
        label: Requests
        description: Number of members' requests (separate things asked for) that count towards P2.
        agg: sum
        create_metric: true
      - name: char_count
        label: Characters of questions
        description: The denominator of P1.
        agg: sum
        create_metric: true
      - name: p1_points
        label: Points towards P1
        description: The numerator of P1, after the oral/written correction.
        agg: sum
        create_metric: true
      - name: p2_points
        label: Points towards P2
        description: The numerator of P2, after the oral/written correction.
        agg: sum
        create_metric: true
      - name: p3_per_question
        label: P3 per question
        description: >-
          Points for drawing concrete answers on a topic little discussed before, per question that can have
          them. After the oral/written correction.
        agg: average
        expr: p3_points
        create_metric: true
        config: &fine {meta: {format: .3f}}
      - name: committed_count
        label: Committed requests
        description: Number of members' requests that drew an undertaking of a definite act.
        agg: sum
        create_metric: true
      - name: answered_count
        label: Answered requests
        description: Number of members' requests that got what was asked for.
        agg: sum
        create_metric: true
      - name: rejected_count
        label: Rejected requests
        description: Number of members' requests that got a no.
        agg: sum
        create_metric: true
      - name: deferred_count
        label: Deferred requests
        description: Number of members' requests that were put off with a promise to study or try.
        agg: sum
        create_metric: true
      - name: refused_count
        label: Refused requests
        description: Number of members' requests that the responder would not or could not answer.
        agg: sum
        create_metric: true
      - name: deflected_count
        label: Deflected requests
        description: Number of members' requests that the answer never came to.
        agg: sum
        create_metric: true

  - name: responses
    label: Responses (答弁)
    description: >-
      What ministries made of the requests put to them. A request that two responders took up counts for each.
    model: ref('responses')
    defaults: {agg_time_dimension: answered_on}
    primary_entity: response
    entities:
      - {name: question, type: foreign, expr: question_id}
    dimensions:
      - {name: answered_on, type: time, expr: spoken_on, type_params: {time_granularity: day}}
      - *session
      - name: ministry
        type: categorical
        expr: assembly || ' ' || coalesce(ministry, '(none)')
        description: The assembly and the ministry or agency that the responder speaks for, such as `国会 財務省`.
    measures:
      - name: response_count
        label: Responses
        description: Number of requests, each counted once for every responder who is held responsible for it.
        agg: count
        expr: question_id
        create_metric: true
      - name: response_committed_share
        label: Committed (responses)
        description: The share of responses whose outcome is `committed`, 0 to 1, as in parliament.ministry_scores.
        agg: average
        expr: cast(outcome = 'committed' as integer)
        create_metric: true
        config: &percent {meta: {format: .1%}}
      - name: response_answered_share
        label: Answered (responses)
        description: The share of responses whose outcome is `answered`, 0 to 1, as in parliament.ministry_scores.
        agg: average
        expr: cast(outcome = 'answered' as integer)
        create_metric: true
        config: *percent
      - name: response_rejected_share
        label: Rejected (responses)
        description: The share of responses whose outcome is `rejected`, 0 to 1, as in parliament.ministry_scores.
        agg: average
        expr: cast(outcome = 'rejected' as integer)
        create_metric: true
        config: *percent
      - name: response_deferred_share
        label: Deferred (responses)
        description: The share of responses whose outcome is `deferred`, 0 to 1, as in parliament.ministry_scores.
        agg: average
        expr: cast(outcome = 'deferred' as integer)
        create_metric: true
        config: *percent
      - name: response_refused_share
        label: Refused (responses)
        description: The share of responses whose outcome is `refused`, 0 to 1, as in parliament.ministry_scores.
        agg: average
        expr: cast(outcome = 'refused' as integer)
        create_metric: true
        config: *percent
      - name: response_deflected_share
        label: Deflected (responses)
        description: The share of responses whose outcome is `deflected`, 0 to 1, as in parliament.ministry_scores.
        agg: average
        expr: cast(outcome = 'deflected' as integer)
        create_metric: true
        config: *percent

metrics:
  - name: p1
    label: P1 (information density)
    description: >-
      The percentage of the questions' characters that belong to a fact, such as a figure, date or name. After the
      oral/written correction.
    type: ratio
    type_params: {numerator: p1_points, denominator: char_count}
  - name: p2
    label: P2 (answer specificity)
    description: >-
      Points for the concrete elements, such as amounts and deadlines, in the answers, per request made. After the
      oral/written correction.
    type: ratio
    type_params: {numerator: p2_points, denominator: request_count}
    config: *fine
  - name: committed_share
    label: Committed
    description: The share of members' requests that drew an undertaking of a definite act, 0 to 1.
    type: ratio
    type_params: {numerator: committed_count, denominator: request_count}
    config: *percent
  - name: answered_share
    label: Answered
    description: The share of members' requests that got what was asked for, 0 to 1.
    type: ratio
    type_params: {numerator: answered_count, denominator: request_count}
    config: *percent
  - name: rejected_share
    label: Rejected
    description: The share of members' requests that got a no, 0 to 1.
    type: ratio
    type_params: {numerator: rejected_count, denominator: request_count}
    config: *percent
  - name: deferred_share
    label: Deferred
    description: The share of members' requests that were put off with a promise to study or try, 0 to 1.
    type: ratio
    type_params: {numerator: deferred_count, denominator: request_count}
    config: *percent
  - name: refused_share
    label: Refused
    description: The share of members' requests that the responder would not or could not answer, 0 to 1.
    type: ratio
    type_params: {numerator: refused_count, denominator: request_count}
    config: *percent
  - name: deflected_share
    label: Deflected
    description: The share of members' requests that the answer never came to, 0 to 1.
    type: ratio
    type_params: {numerator: deflected_count, denominator: request_count}
    config: *percent

saved_queries:
  - name: parliament_headlines
    label: All questions
    query_params:
      metrics: [question_count, request_count, committed_count]
  - name: scores_by_session
    label: Scores by session
    query_params:
      metrics: &scores [question_count, p1, p2, p3_per_question]
      group_by: ["Dimension('question__session')", "Dimension('question__house')"]
  - name: scores_by_faction
    label: Scores by faction
    query_params:
      metrics: *scores
      group_by: ["Dimension('question__term')", "Dimension('question__side')", "Dimension('question__faction')"]
  - name: outcomes_by_session
    label: Outcomes of requests by session
    config: {meta: {chart: shares}}
    query_params:
      metrics: [committed_share, answered_share, rejected_share, deferred_share, refused_share, deflected_share]
      group_by: ["Dimension('question__session')"]
  - name: outcomes_by_ministry
    label: Outcomes by ministry
    query_params:
      metrics:
        - response_count
        - response_committed_share
        - response_answered_share
        - response_rejected_share
        - response_deferred_share
        - response_refused_share
        - response_deflected_share
      group_by: ["Dimension('response__ministry')"]

unit_tests:
  # close:  met is 0.2 + 0.45 = 0.65, and committed wins by its emphasis: 0.2 × 3 > 0.45.
  # facts:  the same, but a request for facts gives a commitment no emphasis.
  # under:  met is 0.55, below the threshold, so the likeliest unmet outcome wins. Refused is too unsure.
  # share:  a request for a percentage that gets none cannot be answered.
  # label:  the label wins, and brings its own sentence.
  - name: the_outcome_is_the_likeliest_on_the_side_that_met_probability_chooses
    model: int_parliament__outcomes
    overrides: {macros: {cue: "'は'"}}
    given:
      - input: ref('parliament_parameters')
        rows:
          - {name: met_threshold, value: 0.6}
          - {name: refusal_threshold, value: 0.35}
          - {name: commitment_threshold, value: 0.3}
      - input: ref('int_parliament__sentence_chances')
        rows:
          - {question_id: close, passage: 0, position: 1, commitment_probability: 0.3}
          - {question_id: facts, passage: 0, position: 1, commitment_probability: 0.9}
      - input: ref('emphases')
        rows:
          - {label: committed, emphasis: 3}
          - {label: answered, emphasis: 1}
          - {label: refused, emphasis: 1}
          - {label: deflected, emphasis: 1}
      - input: ref('int_parliament__judgements')
        format: sql
        rows: |
          select question_id, 0 as passage, [{'request_number': 1, 'outcomes': [
            {'outcome': 'committed', 'probability': committed::double, 'position': 1},
            {'outcome': 'answered', 'probability': answered::double, 'position': 2},
            {'outcome': 'refused', 'probability': refused::double, 'position': 3},
            {'outcome': 'deflected', 'probability': deflected::double, 'position': 4}
          ]}] as requests
          from (values
            ('close', 0.2, 0.45, 0.3, 0.05), ('facts', 0.2, 0.45, 0.3, 0.05), ('under', 0.05, 0.5, 0.3, 0.15),
            ('share', 0, 0.9, 0, 0.1), ('label', 0, 0.9, 0, 0.1)
          ) as chances (question_id, committed, answered, refused, deflected)
      - input: ref('int_parliament__requests')
        format: sql
        rows: |
          select *, 1 as request_number, if(question_id = 'share', 'share', null) as needed_kind
          from unnest(['close', 'facts', 'under', 'share', 'label', 'thanks']) as requests (question_id)
      - input: ref('int_parliament__request_readings')
        rows:
          - {question_id: close, request_number: 1, ask: act}
          - {question_id: facts, request_number: 1, ask: info}
          - {question_id: under, request_number: 1, ask: info}
          - {question_id: share, request_number: 1, ask: info}
          - {question_id: label, request_number: 1, ask: info}
      - input: ref('int_parliament__answer_sentences')
        format: sql
        rows: |
          select *, true as is_in_exchange, 1 as responder_number, 'substance' as kind, false as is_new_topic,
            '' as wording
          from unnest(['close', 'facts', 'under', 'share', 'label']) as sentences (question_id)
      - {input: ref('int_parliament__answers'), rows: [{question_id: thanks, is_excerpt: false}]}
      - {input: ref('int_parliament__candidate_elements'), rows: []}
      - input: ref('int_parliament__outcome_labels')
        rows: [{question_id: label, request_number: 1, label: refused}]
    expect:
      rows:
        - {question_id: close, outcome: committed, met_probability: 0.65, position: 1}
        - {question_id: facts, outcome: answered, met_probability: 0.65, position: 2}
        - {question_id: under, outcome: deflected, met_probability: 0.55, position: 4}
        - {question_id: share, outcome: deflected, met_probability: 0, position: 4}
        - {question_id: label, outcome: refused, met_probability: 0.9, position: 3}
        - {question_id: thanks, outcome: deflected, met_probability: 0, position: null}

  # two: the means are other 0.5 and amend 0.3, and 0.3 × 2 > 0.5. tie: 0.5 × 1 = 0.25 × 2.
  - name: a_class_is_the_likeliest_over_the_requests
    model: int_parliament__context_classes
    given:
      - input: ref('int_parliament__request_readings')
        format: sql
        rows: |
          select question_id, [
            {'context_class': 'other', 'probability': other}, {'context_class': 'amend', 'probability': amend}
          ] as classes
          from (values ('two', 0.9, 0), ('two', 0.1, 0.6), ('tie', 0.5, 0.25)) as requests (question_id, other, amend)
      - input: ref('context_classes')
        rows: [{context_class: other, weight: 0.8}, {context_class: amend, weight: 1.2}]
      - {input: ref('emphases'), rows: [{label: other, emphasis: 1}, {label: amend, emphasis: 2}]}
      - {input: "source('parliament', 'labels')", rows: []}
    expect:
      rows:
        - {question_id: two, context_class: amend, context_weight: 1.2}
        - {question_id: tie, context_class: other, context_weight: 0.8}

  # q: 3 requests. Responder 1 meets request 1 and leaves 3 unmet, and responder 2 meets 2.
  #   exchange:    coverage 2/3, A_rate 0.6 × 2/3 = 0.4, Σ R_spec 1 + 0.5 = 1.5, mean 0.5
  #   responder 1: coverage 1/2, A_rate 0.4 × 1/2 = 0.2, Σ 1, mean 0.5
  #   responder 2: a negative cosine counts as 0; Σ 0.5 + 0.3 (also said by 1) = 0.8, mean 0.8
  # r: only a refusal, so no core.
  - name: p2_for_the_exchange_and_for_each_responder
    model: int_parliament__answer_scores
    given:
      - input: ref('int_parliament__answers')
        rows:
          - {question_id: q, answer_id: a1, responder_number: 1, is_in_exchange: true, is_excerpt: false}
          - {question_id: q, answer_id: a2, responder_number: 2, is_in_exchange: true, is_excerpt: false}
          - {question_id: r, answer_id: b, responder_number: 1, is_in_exchange: true, is_excerpt: false}
          - {question_id: excerpt, answer_id: c, responder_number: 1, is_in_exchange: true, is_excerpt: true}
      - input: ref('int_parliament__outcomes')
        rows:
          - {question_id: q, passage: 0, is_met: true}
          - {question_id: q, passage: 0, is_met: true}
          - {question_id: q, passage: 0, is_met: false}
          - {question_id: q, passage: 2, is_met: false}
          - {question_id: r, passage: 0, is_met: false}
      - input: ref('int_parliament__responses')
        rows:
          - {question_id: q, responder_number: 1, is_met: true}
          - {question_id: q, responder_number: 1, is_met: false}
          - {question_id: q, responder_number: 2, is_met: true}
          - {question_id: r, responder_number: 1, is_met: false}
      - input: ref('answer_elements')
        rows:
          - {answer_id: a1, score: 1, is_counted: true}
          - {answer_id: a2, score: 0.5, is_counted: true}
          - {answer_id: a2, score: 0.3, is_counted: false}
      - input: ref('int_parliament__core_similarities')
        rows:
          - {question_id: q, answering: 0, similarity: 0.6}
          - {question_id: q, answering: 1, similarity: 0.4}
          - {question_id: q, answering: 2, similarity: -0.2}
    expect:
      rows:
        - {question_id: q, passage: 0, request_count: 3, answer_rate: 0.39999999999999997, specificity: 0.5}
        - {question_id: q, passage: 1, request_count: 2, answer_rate: 0.2, specificity: 0.5}
        - {question_id: q, passage: 2, request_count: 1, answer_rate: 0, specificity: 0.8}
        - {question_id: r, passage: 0, request_count: 1, answer_rate: 0, specificity: 0}
        - {question_id: r, passage: 1, request_count: 1, answer_rate: 0, specificity: 0}

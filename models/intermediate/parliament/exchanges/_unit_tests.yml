unit_tests:
  # twice:  a pair said twice in a request counts once, so promote is −1 + 0.8.
  # spread: in two requests it adds up to at most 1, and promote is −1 + 0.8 + 0.5 × 0.6 = 0.1.
  # word:   urgent is −1 + 2, but a disaster alone does not press; amend is −1 + 1.5.
  # relief: urgent is −1 + 2 + 0.5 × 0, and it presses.
  - name: a_class_is_the_sum_of_its_features
    model: int_parliament__context_classes
    given:
      - input: ref('int_parliament__request_features')
        rows:
          - {question_id: twice, request_number: 1, feature: base, strength: 1}
          - {question_id: twice, request_number: 1, feature: べき, strength: 1}
          - {question_id: twice, request_number: 1, feature: べき, strength: 0.7}
          - {question_id: spread, request_number: 1, feature: base, strength: 0.5}
          - {question_id: spread, request_number: 1, feature: べき, strength: 0.5}
          - {question_id: spread, request_number: 2, feature: べき, strength: 0.5}
          - {question_id: spread, request_number: 2, feature: class_relief, strength: 0.5}
          - {question_id: word, request_number: 1, feature: base, strength: 1}
          - {question_id: word, request_number: 1, feature: class_disaster, strength: 1}
          - {question_id: relief, request_number: 1, feature: base, strength: 1}
          - {question_id: relief, request_number: 1, feature: class_disaster, strength: 1}
          - {question_id: relief, request_number: 1, feature: class_relief, strength: 0.5}
      - input: ref('context_cue_weights')
        rows:
          - {cue: base, promote: -1, amend: -1, urgent: -1}
          - {cue: class_disaster, promote: 0, amend: 1.5, urgent: 2}
          - {cue: class_relief, promote: 0.6, amend: 0, urgent: 0}
      - input: ref('context_pair_weights')
        rows:
          - {pair: べき, promote: 0.8, amend: 0}
      - input: ref('context_classes')
        rows:
          - {context_class: other, weight: 0.8}
          - {context_class: promote, weight: 1}
          - {context_class: amend, weight: 1.2}
          - {context_class: urgent, weight: 1.5}
      - input: source('parliament', 'labels')
        rows: []
    expect:
      rows:
        - {question_id: twice, context_class: other, context_weight: 0.8}
        - {question_id: spread, context_class: promote, context_weight: 1}
        - {question_id: word, context_class: amend, context_weight: 1.2}
        - {question_id: relief, context_class: urgent, context_weight: 1.5}

  # q: 3 requests. Responder 1 meets request 1, responder 2 meets 2, and nobody meets 3.
  #   exchange:    coverage 2/3, A_rate 0.6 × 2/3 = 0.4, Σ R_spec 1 + 0.5 = 1.5, mean 0.5
  #   responder 1: requests 1 and 3, coverage 1/2, A_rate 0.4 × 1/2 = 0.2, Σ 1, mean 0.5
  #   responder 2: a negative cosine counts as 0; Σ 0.5 + 0.3 (also said by 1) = 0.8, mean 0.4
  # r: only a refusal, so no core and no match.
  - name: p2_for_the_exchange_and_for_each_responder
    model: int_parliament__answer_scores
    given:
      - input: ref('int_parliament__answers')
        rows:
          - {question_id: q, answer_id: a1, responder_number: 1, is_in_exchange: true, is_excerpt: false}
          - {question_id: q, answer_id: a2, responder_number: 2, is_in_exchange: true, is_excerpt: false}
          - {question_id: r, answer_id: b, responder_number: 1, is_in_exchange: true, is_excerpt: false}
          - {question_id: excerpt, answer_id: c, responder_number: 1, is_in_exchange: true, is_excerpt: true}
      - input: ref('int_parliament__requests')
        rows:
          - {question_id: q, request_number: 1}
          - {question_id: q, request_number: 2}
          - {question_id: q, request_number: 3}
          - {question_id: r, request_number: 1}
          - {question_id: excerpt, request_number: 1}
      - input: ref('int_parliament__answer_sentences')
        rows:
          - {question_id: q, position: 1, answer_id: a1}
          - {question_id: q, position: 2, answer_id: a1}
          - {question_id: q, position: 3, answer_id: a2}
      - input: ref('int_parliament__matches')
        rows:
          - {question_id: q, request_number: 1, position: 1}
          - {question_id: q, request_number: 1, position: 2}
          - {question_id: q, request_number: 2, position: 3}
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
        - {question_id: q, passage: 2, request_count: 2, answer_rate: 0, specificity: 0.4}
        - {question_id: r, passage: 0, request_count: 1, answer_rate: 0, specificity: 0}
        - {question_id: r, passage: 1, request_count: 1, answer_rate: 0, specificity: 0}

  - name: a_request_without_a_topic_is_a_repeat_if_the_others_are
    model: int_parliament__repeats
    overrides: {macros: {topic_words: flatten(list(words))}}
    given:
      - input: ref('parliament_parameters')
        rows: [{name: repeat_similarity, value: 0.9}, {name: bare_reply_word_count, value: 1}]
      - input: ref('int_parliament__request_sentences')
        format: sql
        rows: |
          select *, true as is_needed from (values
            ('new', 1, ['灯台', '改修']), ('new', 2, ['灯台']),
            ('again', 1, ['灯台', '改修']), ('again', 2, ['桜']),
            ('half', 1, ['灯台', '改修']), ('half', 2, ['桜', '開花']),
            ('short', 1, ['灯台'])
          ) as requests (question_id, request_number, words)
      - input: ref('int_parliament__own_neighbours')
        format: csv
        rows: |
          question_id,request_number,similarity
          new,1,0.899
          new,2,1
          again,1,0.9
          again,2,0.1
          half,1,1
          half,2,0.1
          short,1,1
    expect:
      format: csv
      rows: |
        question_id,request_number
        again,1
        again,2
        half,1
        short,1

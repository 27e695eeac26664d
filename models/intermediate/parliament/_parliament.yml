models:
  - name: int_parliament__analysis_cache
    description: >
      Sentences, content words and spans per distinct text. A cache: it keeps the rows of deleted texts, so it is
      always inner-joined to the current utterances.
    columns:
      - {name: text_hash, description: MD5 of the text with its spaces., data_tests: [unique]}

  - name: int_parliament__vector_cache
    description: The vector of each distinct text and of its sentences, as bytes. A cache like the analyses.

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

  # P1 raw (500 + 2000) / (100 + 100) = 12.5, adjusted (500 + 2000 × 0.5) / 200 = 7.5
  # P2 raw (1 + 2) / (1 + 3) = 0.75, adjusted (1 + 2 × 2) / 4 = 1.25
  # P3 raw 4 + 6 = 10, adjusted 4 + 6 × 0.25 = 5.5
  - name: sigma_is_applied_to_each_question_before_pooling
    model: int_parliament__member_components
    given:
      - {input: ref('int_parliament__member_sessions'), rows: [{member_id: m, session: 1}]}
      - {input: ref('int_parliament__sessions'), rows: [{session: 1, is_bill_data_present: false}]}
      - {input: ref('bill_credits'), rows: []}
      - {input: ref('int_parliament__p4_components'), rows: []}
      - input: ref('int_parliament__question_scores')
        rows:
          - {member_id: m, session: 1, score: p1, modality: oral, amount: 500, base: 100}
          - {member_id: m, session: 1, score: p1, modality: written, amount: 2000, base: 100}
          - {member_id: m, session: 1, score: p2, modality: oral, amount: 1, base: 1}
          - {member_id: m, session: 1, score: p2, modality: written, amount: 2, base: 3}
          - {member_id: m, session: 1, score: p3, modality: oral, amount: 4, base: 1}
          - {member_id: m, session: 1, score: p3, modality: written, amount: 6, base: 3}
          - {member_id: null, session: 1, score: p3, modality: oral, amount: 99, base: 1}
      - input: ref('modality_factors')
        rows:
          - {session: 1, score: p1, modality: oral, sigma: 1}
          - {session: 1, score: p2, modality: oral, sigma: 1}
          - {session: 1, score: p3, modality: oral, sigma: 1}
          - {session: 1, score: p1, modality: written, sigma: 0.5}
          - {session: 1, score: p2, modality: written, sigma: 2}
          - {session: 1, score: p3, modality: written, sigma: 0.25}
    expect:
      rows:
        - {member_id: m, score: p1, raw_value: 12.5, adjusted_value: 7.5}
        - {member_id: m, score: p2, raw_value: 0.75, adjusted_value: 1.25}
        - {member_id: m, score: p3, raw_value: 10, adjusted_value: 5.5}

  # Session 1 has bill data: P5 is (1 + 3) × 0.5 = 2, 8 × 0.5 = 4 and 0, whose standard deviation is 2.
  # Session 2 has none, so only a credit above 0 makes a P5. A lone P4 or P5 has no deviation.
  - name: p5_is_zero_only_where_bills_are_known_and_components_are_balanced
    model: int_parliament__member_components
    given:
      - {input: ref('int_parliament__question_scores'), rows: []}
      - input: ref('int_parliament__member_sessions')
        rows:
          - {member_id: a, session: 1, house: h}
          - {member_id: b, session: 1, house: h}
          - {member_id: c, session: 1, house: h}
          - {member_id: a, session: 2, house: h}
          - {member_id: b, session: 2, house: h}
          - {member_id: c, session: 2, house: h}
      - input: ref('int_parliament__sessions')
        rows: [{session: 1, is_bill_data_present: true}, {session: 2, is_bill_data_present: false}]
      - input: ref('bill_credits')
        rows:
          - {member_id: a, session: 1, credit: 1}
          - {member_id: a, session: 1, credit: 3}
          - {member_id: b, session: 1, credit: 8}
          - {member_id: a, session: 2, credit: 3}
          - {member_id: b, session: 2, credit: 0}
      - input: ref('int_parliament__p4_components')
        rows: [{member_id: a, session: 1, item_count: 2, raw_value: -1, adjusted_value: -2}]
      - input: ref('modality_factors')
        rows:
          - {session: 1, score: p5, modality: written, sigma: 0.5}
          - {session: 2, score: p5, modality: written, sigma: 1}
    expect:
      format: csv
      rows: |
        member_id,session,score,item_count,raw_value,adjusted_value,balanced_value
        a,1,p5,2,4,2,1
        b,1,p5,1,8,4,2
        c,1,p5,0,0,0,0
        a,2,p5,1,3,3,
        a,1,p4,2,-1,-2,

  - name: a_few_words_from_the_chair_make_no_office
    model: int_parliament__member_sessions
    given:
      - {input: ref('parliament_parameters'), rows: [{name: min_chair_speech_count, value: 2}]}
      - {input: ref('bill_credits'), rows: []}
      - {input: ref('int_parliament__sessions'), rows: []}
      - {input: ref('faction_seats'), rows: []}
      - {input: ref('elections'), rows: []}
      - {input: ref('int_parliament__parties'), rows: []}
      - input: ref('int_parliament__member_seats')
        rows: [{member_id: chair}, {member_id: elder}, {member_id: minister}]
      - input: ref('utterances')
        format: csv
        rows: |
          member_id,meeting_id,office
          chair,a,chair
          chair,a,chair
          elder,a,chair
          elder,a,
          elder,b,chair
          minister,a,minister
    expect:
      rows:
        - {member_id: chair, offices: chair}
        - {member_id: elder, offices: null}
        - {member_id: minister, offices: minister}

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

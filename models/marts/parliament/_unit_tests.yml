unit_tests:
  # 10 characters; 東京 counts once, and 五億円 once: 100 × 5 / 10 = 50.
  - name: p1_is_the_share_of_characters_in_counted_facts
    model: utterances
    given:
      - input: ref('stg_parliament__utterances')
        rows:
          - {utterance_id: full, text: 東京に東京の五億円を}
          - {utterance_id: none, text: はい}
          - {utterance_id: empty, text: ""}
      - input: ref('int_parliament__roles')
        rows: [{utterance_id: full}, {utterance_id: none}, {utterance_id: empty}]
      - input: ref('facts')
        rows:
          - {utterance_id: full, start_offset: 0, end_offset: 2, is_counted: true}
          - {utterance_id: full, start_offset: 3, end_offset: 5, is_counted: false}
          - {utterance_id: full, start_offset: 6, end_offset: 9, is_counted: true}
      - {input: ref('int_parliament__speakers'), rows: []}
    expect:
      rows:
        - {utterance_id: full, char_count: 10, fact_char_count: 5, information_density: 50}
        - {utterance_id: none, char_count: 2, fact_char_count: 0, information_density: 0}
        - {utterance_id: empty, char_count: 0, fact_char_count: 0, information_density: null}

  # new: ρ = (0.25 + 0.75) / 2 = 0.5, k = 2, so SVDP = 1.5 × (2 × 10) × e⁻¹ = 11.036…
  - name: p3_weighs_specificity_by_class_and_novelty
    model: exchanges
    given:
      - input: ref('parliament_parameters')
        rows:
          - {name: novelty_decay, value: 2}
          - {name: specificity_scale, value: 10}
      - input: ref('utterances')
        rows: [{utterance_id: new}, {utterance_id: again}, {utterance_id: early}, {utterance_id: excerpt}]
      - input: ref('int_parliament__answers')
        rows: &questions [{question_id: new}, {question_id: again}, {question_id: early}, {question_id: excerpt}]
      - {input: ref('int_parliament__requests'), rows: *questions}
      - {input: ref('int_parliament__answer_sentences'), rows: []}
      - input: ref('int_parliament__answer_scores')
        rows:
          - {question_id: new, passage: 0, specificity_sum: 3, new_specificity_sum: 2}
          - {question_id: again, passage: 0, specificity_sum: 2, new_specificity_sum: 0}
          - {question_id: early, passage: 0, specificity_sum: 2, new_specificity_sum: 2}
      - input: ref('int_parliament__context_classes')
        rows:
          - {question_id: new, context_weight: 1.5}
          - {question_id: again, context_weight: 1}
          - {question_id: early, context_weight: 1}
          - {question_id: excerpt, context_weight: 1}
      - input: ref('precedents')
        rows:
          - {question_id: new, similarity: 0.25}
          - {question_id: new, similarity: 0.75}
          - {question_id: again, similarity: 0.5}
          - {question_id: excerpt, similarity: 0.5}
      - input: ref('int_parliament__surroundings')
        rows: [{question_id: new, earlier_similarity: 0.25, later_similarity: 0.75}]
      - input: ref('int_parliament__repeats')
        rows: [{question_id: again}]
    expect:
      rows:
        - {question_id: new, semantic_density: 0.5, is_repeat: false, svdp: 11.03638323514327, resonance: 0.5}
        - {question_id: again, semantic_density: 0.5, is_repeat: true, svdp: 0, resonance: null}
        - {question_id: early, semantic_density: null, is_repeat: false, svdp: null, resonance: null}
        - {question_id: excerpt, semantic_density: 0.5, is_repeat: false, svdp: null, resonance: null}

  # p1: oral (300 + 500) / 200 = 4, written (2000 + 1200) / 200 = 16, so σ = 0.25.
  # p2 has too few written questions and p3 a written value of 0, so both take the seed.
  - name: sigma_is_calibrated_only_with_enough_of_both_modalities
    model: modality_factors
    given:
      - input: ref('parliament_parameters')
        rows: [{name: calibrate_modality, value: 1}, {name: min_modality_items, value: 2}]
      - input: ref('modality_defaults')
        rows: [{score: p1, written_sigma: 1}, {score: p2, written_sigma: 0.7}, {score: p3, written_sigma: 1}]
      - {input: ref('int_parliament__sessions'), rows: [{session: 1}]}
      - input: ref('int_parliament__question_scores')
        format: csv
        rows: |
          session,score,modality,amount,base
          1,p1,oral,300,100
          1,p1,oral,500,100
          1,p1,written,2000,150
          1,p1,written,1200,50
          1,p2,oral,1,1
          1,p2,oral,1,1
          1,p2,written,4,1
          1,p3,oral,1,1
          1,p3,oral,1,1
          1,p3,written,0,1
          1,p3,written,0,1
    expect:
      format: csv
      rows: |
        score,modality,sigma,is_calibrated
        p1,oral,1,false
        p1,written,0.25,true
        p2,oral,1,false
        p2,written,0.7,false
        p3,oral,1,false
        p3,written,1,false

  # a: Total 2 + 8 − 1 + 1 = 10, S_base 10 × 10 / √100 = 10; balanced 1 − 0.5 + 0.5 = 1, and 1 × 10 / √100 = 1.
  # b: an independent, 4 × 10 / √1 = 40. c: no roster. d: no evidence.
  - name: p6_scales_total_by_faction_size
    model: member_scores
    given:
      - {input: ref('utterances'), rows: []}
      - {input: ref('facts'), rows: []}
      - input: ref('parliament_parameters')
        rows: [{name: faction_scale, value: 10}, {name: min_seats, value: 1}, {name: seats_exponent, value: 0.5}]
      - input: ref('members')
        rows: [{member_id: a}, {member_id: b}, {member_id: c}, {member_id: d}]
      - input: ref('int_parliament__member_sessions')
        rows:
          - {member_id: a, session: 1, house: h, seats: 100}
          - {member_id: b, session: 1, house: h, seats: 1}
          - {member_id: c, session: 1, house: h, seats: null}
          - {member_id: d, session: 1, house: h, seats: 4}
      - input: ref('int_parliament__member_components')
        rows:
          - {member_id: a, session: 1, score: p1, raw_value: 3, adjusted_value: 2, balanced_value: 1}
          - {member_id: a, session: 1, score: p3, raw_value: 9, adjusted_value: 8}
          - {member_id: a, session: 1, score: p4, raw_value: -2, adjusted_value: -1, balanced_value: -0.5}
          - {member_id: a, session: 1, score: p5, raw_value: 2, adjusted_value: 1, balanced_value: 0.5}
          - {member_id: b, session: 1, score: p1, raw_value: 4, adjusted_value: 4, balanced_value: 2}
          - {member_id: c, session: 1, score: p1, raw_value: 6, adjusted_value: 6, balanced_value: 3}
      - {input: ref('exchanges'), rows: []}
    expect:
      format: csv
      rows: |
        member_id,components,p2,total_raw,total,p6,total_balanced,p6_balanced
        a,"p1, p3, p4, p5",,12,10,10,1,1
        b,p1,,4,4,40,2,20
        c,p1,,6,6,,3,
        d,,,,,,,

  # A_rate (0.5 + 0) / 2 = 0.25; R_spec 3 / (3 + 1) = 0.75; 1 refusal in 2 whole answers.
  - name: responders_are_scored_on_whole_answers
    model: responder_scores
    given:
      - input: ref('answers')
        rows:
          - {session: 1, responder_id: r, request_count: 3, answer_rate: 0.5, specificity_sum: 3, is_refusal: false}
          - {session: 1, responder_id: r, request_count: 1, answer_rate: 0, specificity_sum: 0, is_refusal: true}
          - {session: 1, responder_id: r}
          - {session: 1, responder_id: only_excerpts}
    expect:
      rows:
        - {responder_id: r, answer_count: 3, answer_rate: 0.25, specificity: 0.75, refusal_share: 0.5}
        - {responder_id: only_excerpts, answer_count: 1, answer_rate: null, specificity: null, refusal_share: null}

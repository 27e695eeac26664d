unit_tests:
  # new: its requests earn 1.5 × 0.5 and 0.5 × 0.25, and the third nothing. So novelty is 0.875 / 2 = 0.4375,
  # SVDP = 1.5 × (2 × 10) × 0.4375 = 13.125, and ρ = −ln 0.4375 / 2.
  # again: with no points, novelty is the plain mean.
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
        rows: [{question_id: new}, {question_id: again}, {question_id: early}, {question_id: excerpt}]
      - input: ref('requests')
        rows:
          - {question_id: new, request_number: 1, new_specificity: 1.5, novelty: 0.5}
          - {question_id: new, request_number: 2, new_specificity: 0.5, novelty: 0.25}
          - {question_id: new, request_number: 3, new_specificity: 0, novelty: 1}
          - {question_id: again, request_number: 1, new_specificity: 0, novelty: 1}
          - {question_id: early, request_number: 1, new_specificity: 2}
          - {question_id: excerpt, request_number: 1, novelty: 1}
      - {input: ref('int_parliament__answer_cores'), rows: []}
      - {input: ref('int_parliament__answer_sentences'), rows: []}
      - {input: ref('int_parliament__answer_scores'), rows: []}
      - input: ref('int_parliament__context_classes')
        rows:
          - {question_id: new, context_weight: 1.5}
          - {question_id: again, context_weight: 1}
          - {question_id: early, context_weight: 1}
          - {question_id: excerpt, context_weight: 1}
      - input: ref('int_parliament__resonance')
        rows: [{question_id: new, earlier_similarity: 0.25, later_similarity: 0.75}]
      - input: ref('int_parliament__repeats')
        rows: [{question_id: again}]
    expect:
      rows:
        - {question_id: new, semantic_density: 0.413339286592, is_repeat: false, svdp: 13.125, resonance: 0.5}
        - {question_id: again, semantic_density: 0, is_repeat: true, svdp: 0, resonance: null}
        - {question_id: early, semantic_density: null, is_repeat: false, svdp: null, resonance: null}
        - {question_id: excerpt, semantic_density: 0, is_repeat: false, svdp: null, resonance: null}

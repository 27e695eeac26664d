unit_tests:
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
      - input: ref('int_parliament__resonance')
        rows: [{question_id: new, earlier_similarity: 0.25, later_similarity: 0.75}]
      - input: ref('int_parliament__repeats')
        rows: [{question_id: again}]
    expect:
      rows:
        - {question_id: new, semantic_density: 0.5, is_repeat: false, svdp: 11.03638323514327, resonance: 0.5}
        - {question_id: again, semantic_density: 0.5, is_repeat: true, svdp: 0, resonance: null}
        - {question_id: early, semantic_density: null, is_repeat: false, svdp: null, resonance: null}
        - {question_id: excerpt, semantic_density: 0.5, is_repeat: false, svdp: null, resonance: null}

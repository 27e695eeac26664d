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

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

  - name: a_faction_has_its_latest_full_name_and_one_party_in_both_houses
    model: factions
    given:
      - input: ref('int_parliament__parties')
        rows:
          - {faction: 国民, party: 国民}
          - {faction: 民主, party: 国民}
          - {faction: 国民民主党・旧, party: 国民}
          - {faction: 国民民主党・新, party: 国民}
          - {faction: 公明党, party: 公明}
          - {faction: 無会派, party: 無所属, is_independent: true}
      - input: ref('members')
        rows:
          - {house: 衆議院, faction: 国民}
          - {house: 見本区議会, faction: 公明党}
          - {house: 見本区議会, faction: 無会派}
          - {house: 見本区議会}
      - input: ref('member_scores')
        rows:
          - {member_id: m, session: 1, house: 参議院, faction: 民主}
          - {member_id: m, session: 2, house: 参議院, faction: 民主}
          - {member_id: m, session: 3, house: 参議院, faction: 民主}
      - input: ref('utterances')
        rows:
          - {member_id: m, session: 1, speaker_faction: 国民民主党・旧}
          - {member_id: m, session: 1, speaker_faction: 国民民主党・旧}
          - {member_id: m, session: 2, speaker_faction: 国民民主党・新}
          - {member_id: m, session: 3, speaker_faction: 公明党}
    expect:
      rows:
        - {house: 参議院, faction: 民主, full_name: 国民民主党・新, party: 国民}
        - {house: 衆議院, faction: 国民, full_name: null, party: 国民}
        - {house: 見本区議会, faction: 公明党, full_name: null, party: 公明党}
        - {house: 見本区議会, faction: 無会派, full_name: null, party: 無所属}

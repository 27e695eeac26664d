unit_tests:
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

unit_tests:
  # Meetings 1 and 4 of one committee leave 2 missing; speeches 1 and 3, and 2 alone, leave 1 each.
  - name: gaps_in_the_numbering_are_missing_records
    model: int_parliament__numbering_gaps
    given:
      - input: ref('stg_parliament__utterances')
        rows:
          - {session: 1, modality: oral, meeting_id: 121704376X00120250304, speech_order: 1}
          - {session: 1, modality: oral, meeting_id: 121704376X00120250304, speech_order: 3}
          - {session: 1, modality: oral, meeting_id: 121704376X00420250311, speech_order: 2}
      - input: source('parliament', 'written_questions')
        rows: [{session: 1, house: a, number: 1, question: q}, {session: 1, house: b, number: 5, question: q}]
      - {input: ref('bills'), rows: [{submitted_session: 2, kind: 衆法, number: 1}]}
    expect:
      format: csv
      rows: |
        session,missing_meeting_count,missing_speech_count,missing_written_question_count,missing_bill_count
        1,2,2,4,
        2,,,,0

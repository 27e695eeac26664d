models:
  - name: stg_parliament__bill_states
    description: >-
      How far a bill had got, according to each input that reports on it. One row per report of a bill in a
      session.

  - name: stg_parliament__meetings
    description: >-
      The meetings and their sizes, from which `by_meeting` models plan their batches. One row per meeting.

  - name: stg_parliament__posts
    description: >-
      The texts that P7 places on a stance plane, with any known stance. One row per topic and post or anchor
      sentence.

  - name: stg_parliament__seats
    description: The rosters, with the keys by which names are matched. One row per member on a dated roster.

  - name: stg_parliament__utterances
    description: >-
      Speeches, written questions and written answers in one shape, with what the speaker's title says of
      them. One row per utterance.

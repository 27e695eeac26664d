models:
  - name: questions
    description: >-
      What each question adds to its member's scores, in parts that can be summed over any group. One row per
      question of an identified member. For any rows, P1 = sum(p1_points) / sum(char_count), P2 =
      sum(p2_points) / sum(request_count) and P3 = sum(p3_points), all after the oral/written correction.
    columns:
      - name: question_id
        data_type: varchar
        description: The id of the question. Joins to parliament.utterances.utterance_id.
        data_tests: [unique]
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: house
        data_type: varchar
        description: >-
          The asker's house in the session: 衆議院 (House of Representatives), 参議院 (House of Councillors) or a
          local assembly's name.
      - name: term_start_on
        data_type: date
        description: "{{ doc('term_start_on') }} Null if it is unknown (see the seed elections)."
      - name: spoken_on
        data_type: date
        description: The date on which the question was asked or submitted. Null if it is undated.
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - name: faction
        data_type: varchar
        description: >-
          The asker's faction (会派) on the day of the question, named as in parliament.faction_scores. Houses
          and assemblies share names of factions. Null if it is unknown.
      - name: is_government
        data_type: boolean
        description: >-
          True if the asker's faction supported the government (与党) on the day of the question, false if it
          was in opposition (野党). {{ doc('no_side') }}
      - name: committee
        data_type: varchar
        description: >-
          The committee in which the question was asked, named as in parliament.committee_scores: 本会議 for a
          plenary sitting and 質問主意書 for a written question.
      - {name: venue, data_type: varchar, description: "{{ doc('venue') }}"}
      - name: p1_points
        data_type: double
        description: >-
          The numerator of P1 (information density): 100 × the question's characters that belong to a fact.
          {{ doc('adjusted') }}
      - name: char_count
        data_type: bigint
        description: "The denominator of P1 (information density): the number of characters in the question."
      - name: p2_points
        data_type: double
        description: >-
          The numerator of P2 (answer specificity): points for the concrete elements in the answers that the
          question drew. {{ doc('adjusted') }} Null if no request of the question counts towards P2.
      - name: request_count
        data_type: bigint
        description: >-
          The denominator of P2 (answer specificity): the number of the question's requests. It is 0 if the
          question has no answer, only an excerpt of one, or one that is not credited, such as a witness's.
      - name: p3_points
        data_type: double
        description: >-
          The question's points towards P3 (raising new issues). {{ doc('adjusted') }} Null if the question
          does not count towards P3.
      - name: committed_count
        data_type: bigint
        description: Number of the question's requests that count towards P2 and whose outcome is `committed`.
      - name: answered_count
        data_type: bigint
        description: Number of the question's requests that count towards P2 and whose outcome is `answered`.
      - name: rejected_count
        data_type: bigint
        description: Number of the question's requests that count towards P2 and whose outcome is `rejected`.
      - name: deferred_count
        data_type: bigint
        description: Number of the question's requests that count towards P2 and whose outcome is `deferred`.
      - name: refused_count
        data_type: bigint
        description: Number of the question's requests that count towards P2 and whose outcome is `refused`.
      - name: deflected_count
        data_type: bigint
        description: Number of the question's requests that count towards P2 and whose outcome is `deflected`.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}

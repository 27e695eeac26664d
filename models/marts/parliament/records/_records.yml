models:
  - name: utterances
    description: >-
      One row per utterance: a speech in a meeting, a written question (質問主意書) or a written answer.
      information_density, the basis of P1, is 100 × fact_char_count / char_count, and null for an empty text.
      A null member_id means that the speaker is not a member or could not be identified.
    data_tests:
      - same_row_count: {name: no_utterance_is_lost, arguments: {other: ref('stg_parliament__utterances')}}
    columns:
      - name: utterance_id
        data_type: varchar
        description: >-
          The id of the utterance: a speech's speechID in the minutes, or an id such as
          `question-shugiin-217-001` or `answer-shugiin-217-001` for a written one.
        data_tests: [unique]
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: spoken_on
        data_type: date
        description: >-
          The date of the meeting, or the date on which the written question or answer was submitted. Null for
          an undated written answer.
      - name: house
        data_type: varchar
        description: >-
          The house or assembly of the meeting or document, such as 衆議院. The speaker may belong to the other
          house.
      - name: meeting_id
        data_type: varchar
        description: >-
          The id of the meeting (issueID in the minutes). A written question and its answer share one id, such
          as `shugiin-217-001`.
      - name: meeting_name
        data_type: varchar
        description: The name of the meeting, or the title of the written question.
      - name: speech_order
        data_type: integer
        description: The position of the speech in its meeting. A written question is 1 and its answer is 2.
      - name: speaker
        data_type: varchar
        description: The speaker's name as the source gives it; 内閣 (the cabinet) for a written answer.
      - name: speaker_label
        data_type: varchar
        description: >-
          The speaker's label as printed after ○ in the minutes, such as 山田委員. Null for a written question or
          answer, or if the speech has none.
      - name: speaker_faction
        data_type: varchar
        description: >-
          The speaker's parliamentary faction (会派) according to the minutes. Null if they give none.
      - name: speaker_position
        data_type: varchar
        description: The speaker's post according to the minutes, such as 財務大臣. Null if they give none.
      - {name: member_id, data_type: varchar, description: "{{ doc('speaker_member_id') }}"}
      - name: role
        data_type: varchar
        description: >-
          What the speaker is doing: `questioner` (asking), `responder` (answering), `statement` (giving an
          opinion), `chair` (presiding) or `other`.
      - name: responder_kind
        data_type: varchar
        description: "{{ doc('responder_kind') }} Null unless role is `responder`."
      - name: office
        data_type: varchar
        description: >-
          `chair` if the speaker is presiding, `minister` if they speak under a minister's title, otherwise
          null.
      - {name: modality, data_type: varchar, description: "{{ doc('modality') }}"}
      - {name: venue, data_type: varchar, description: "{{ doc('venue') }}"}
      - name: is_excerpt
        data_type: boolean
        description: True if the data holds only a part of this written answer.
      - name: text
        data_type: varchar
        description: >-
          The words of the utterance, without the speaker's label, stage directions, ruled lines and white
          space.
      - {name: char_count, data_type: integer, description: Number of characters in the utterance's text.}
      - name: fact_char_count
        data_type: integer
        description: >-
          Number of characters in the utterance that belong to a fact, such as a figure, date or name. A
          repeated fact counts once.
      - name: information_density
        data_type: double
        description: >-
          Information density (P1) of this utterance: the percentage of its characters that belong to a fact,
          0 to 100. Null for an empty text.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: "{{ doc('path') }}"}
      - {name: place, data_type: varchar, description: "{{ doc('place') }}"}
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: facts
    description: >-
      One row per mention of a fact (a figure, date or name) in an utterance. P1 (information density) counts
      the characters of the mentions where is_counted is true. The mentions of one utterance never overlap.
    columns:
      - {name: utterance_id, data_type: varchar, description: "{{ doc('utterance_id') }}"}
      - name: start_offset
        data_type: integer
        description: Where the fact starts in parliament.utterances.text, in characters counted from 0.
      - name: end_offset
        data_type: integer
        description: >-
          Where the fact ends in parliament.utterances.text, in characters counted from 0. The character at
          this offset is not part of it.
      - name: kind
        data_type: varchar
        description: >-
          The kind of fact: `money`, `date`, `share`, `count`, `law`, `organisation`, `place`, `person` or
          `name` (any other proper name).
      - {name: fact, data_type: varchar, description: The fact's words as they stand in the utterance.}
      - name: is_counted
        data_type: boolean
        description: >-
          True for the first mention of a fact in its utterance, which counts towards P1 (information
          density). False for a repetition, in any spelling.
      - name: fact_key
        data_type: varchar
        description: >-
          A normalised form that all spellings of one fact share, such as 五億円 and 5億円, or 厚労省 and 厚生労働省.

  - name: members
    description: >-
      One row per person on any roster, and per councillor whom only a local assembly's minutes name. A person
      keeps one row across spellings of their name and across the Diet's houses. A null means that no roster gives the value.
    columns:
      - name: member_id
        data_type: varchar
        description: >-
          The member's id: the house and name of their first roster listing, such as `衆-山田太郎`. Later rosters
          do not change it. A councillor who is on no roster has the name under which they first spoke.
        data_tests: [unique]
      - {name: member_name, data_type: varchar, description: "{{ doc('member_name') }}"}
      - name: reading
        data_type: varchar
        description: The pronunciation of the member's name, in kana. Null if no roster gives one.
      - name: spellings
        data_type: varchar
        description: >-
          Every spelling of the member's name on the rosters and in a local assembly's minutes, legal names
          included, separated by commas.
      - name: house
        data_type: varchar
        description: The member's house or assembly on their latest roster, such as 衆議院.
      - name: faction
        data_type: varchar
        description: The member's parliamentary faction (会派) on their latest roster. Null if on none.
      - name: district
        data_type: varchar
        description: >-
          The member's constituency (選挙区) on their latest roster. Null if that roster gives none.
          parliament.member_scores has the constituency of each session.
      - name: first_listed_on
        data_type: date
        description: The date of the first roster that lists the member. Null if none does.
      - name: last_listed_on
        data_type: date
        description: The date of the last roster that lists the member. Null if none does.
      - name: credited_from_on
        data_type: date
        description: >-
          The first day on which speeches under this name are credited to the member. Earlier ones are taken
          to be by someone else of that name, except recent ones for the same party in the other house.
      - name: credited_until_on
        data_type: date
        description: >-
          The last day on which speeches under this name are credited to the member. Later ones are taken to
          be by someone else of that name.

  - name: faction_seats
    description: >-
      The size of each parliamentary faction (会派). One row per house, roster date and faction. P6 adjusts a
      member's total by seats, which is member_count, or 1 for independents.
    columns:
      - name: house
        data_type: varchar
        description: "The house that the roster lists: 衆議院, 参議院, or the name of another assembly."
      - {name: as_of, data_type: date, description: The date of the roster.}
      - name: faction
        data_type: varchar
        description: The name of the parliamentary faction (会派), in the spelling that the roster uses most.
      - name: is_independent
        data_type: boolean
        description: True if the row stands for the members who belong to no faction (無, 無所属).
      - name: member_count
        data_type: integer
        description: Number of members that the roster lists under the faction.
      - name: seats
        data_type: integer
        description: >-
          The faction size that P6 (total adjusted for faction size) uses: the number of its members, or 1 for
          independents.

  - name: unmatched_names
    description: >-
      Speakers and submitters who look like members but could not be matched to one. One row per assembly,
      session, name, faction and reason. Their utterances and bills count towards nobody's score.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: speaker
        data_type: varchar
        description: The unmatched name of the speaker or submitter, as the source gives it.
      - name: faction
        data_type: varchar
        description: >-
          The parliamentary faction (会派) that the minutes give for this name. Null if they give none.
      - name: reason
        data_type: varchar
        description: >-
          Why no member was matched: `on_no_roster`; `ambiguous` (several members fit, or a councillor's surname
          is known only from another term); `outside_tenure` (the member of that name was not in office); `other_house` (they sit in the other house); or
          `label_names_no_member` (a user's label gives an unknown member_id).
      - name: utterance_count
        data_type: bigint
        description: Number of utterances under this name that count towards nobody's score.
      - name: first_utterance_id
        data_type: varchar
        description: >-
          The id of one utterance under this name, to look up in parliament.utterances. Null if the name is
          only on bills or amendments.
      - name: submission_count
        data_type: bigint
        description: Number of bills and amendments on which this name's share of the credit goes to nobody.
      - name: first_submission_id
        data_type: varchar
        description: >-
          One bill or amendment that carries this name, followed by the name's position among its submitters,
          such as `衆法-217-10/3`. Null if there is none.
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: labels
    description: >-
      The labels in the data folder, which override what the build would infer. One row per label. is_applied
      tells whether the labelled item was found.
    columns:
      - name: item_id
        data_type: varchar
        description: >-
          The id of the labelled utterance, submitter, motion or post. Null for a post that a model labelled,
          because a post's id can reveal its author.
      - name: task
        data_type: varchar
        description: >-
          Which property the label sets: `role`, `responder_kind`, `member`, `context_class`, `outcome`,
          `motion` or `stance`.
      - name: label
        data_type: varchar
        description: The value that the label sets, such as `questioner` for the task `role`.
      - name: labelled_by
        data_type: varchar
        description: Who gave the label. It begins with `model:` if a model did.
      - name: is_applied
        data_type: boolean
        description: >-
          True if the label took part in the build. False if the data has no item with this id to which the
          task applies.
      - {name: path, data_type: varchar, description: "{{ doc('path') }}"}
      - {name: place, data_type: varchar, description: "{{ doc('place') }}"}

  - name: coverage
    description: >-
      One row per assembly and session that any input mentions, with counts of what the data holds and a list of what
      it lacks. Read it before comparing scores across sessions. A null missing_*_count means that there are
      no numbered records in which to look for gaps.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: first_seen_on
        data_type: date
        description: >-
          The first date in the session with a speech, a written question or a step of a bill in the data.
          Null if nothing is dated.
      - name: last_seen_on
        data_type: date
        description: >-
          The last date in the session with a speech, a written question or a step of a bill in the data. Null
          if nothing is dated.
      - name: meeting_count
        data_type: bigint
        description: Number of the session's meetings with at least one speech in the data.
      - {name: speech_count, data_type: bigint, description: Number of the session's speeches in the data.}
      - name: written_question_count
        data_type: bigint
        description: Number of the session's written questions (質問主意書) in the data.
      - name: whole_answer_count
        data_type: bigint
        description: >-
          Number of the session's written questions whose answer is in the data in full, not as an excerpt.
      - name: exchange_count
        data_type: bigint
        description: Number of the session's questions, oral or written, that have an answer in the data.
      - name: bill_count
        data_type: bigint
        description: >-
          Number of bills that the data lists for the session, including those carried over from an earlier
          one.
      - name: amendment_count
        data_type: bigint
        description: Number of the session's amendments (修正案) in the data.
      - name: missing_meeting_count
        data_type: bigint
        description: >-
          Number of meetings known to be missing from the data, from gaps in each committee's meeting numbers
          (号). More may be missing. Null if the session has no numbered meeting.
      - name: missing_speech_count
        data_type: bigint
        description: >-
          Number of speeches known to be missing, from gaps in the speech order of the meetings in the data.
          Null if the session has no speech.
      - name: missing_written_question_count
        data_type: bigint
        description: >-
          Number of written questions known to be missing, from gaps in each house's question numbers. Null if
          the session has no written question.
      - name: missing_bill_count
        data_type: bigint
        description: >-
          Number of bills known to be missing, from gaps in the numbers of the bills submitted in the session.
          Null if the data has no such bill.
      - name: unmatched_name_count
        data_type: bigint
        description: >-
          Number of distinct names in the session that could not be matched to a member.
          parliament.unmatched_names lists them.
      - name: member_count
        data_type: bigint
        description: >-
          Number of members who spoke, wrote or have a bill in the session: its rows in
          parliament.member_scores.
      - name: p1_count
        data_type: bigint
        description: Number of members who have a P1 (information density) in the session.
      - name: p2_count
        data_type: bigint
        description: Number of members who have a P2 (answer specificity) in the session.
      - name: p3_count
        data_type: bigint
        description: Number of members who have a P3 (raising new issues) in the session.
      - name: p4_count
        data_type: bigint
        description: Number of members who have a P4 (adapting to events) in the session.
      - name: p5_count
        data_type: bigint
        description: >-
          Number of members who have a P5 (work on legislation) in the session, including a P5 of 0.
      - name: p6_count
        data_type: bigint
        description: Number of members who have a P6 (total adjusted for faction size) in the session.
      - name: lacks
        data_type: varchar
        description: >-
          What the session's data lacks, each item followed by the scores that it affects, separated by `; `.
          Null if nothing is known to be missing.
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: factions
    description: >-
      The full name and the party of each parliamentary faction (会派). One row per house and faction, as
      parliament.members and parliament.member_scores name it. A faction can also seat independents and members
      of other parties, so a member's party is not always their faction's.
    data_tests:
      - unique_key: {name: parliament_factions_key, arguments: {columns: [house, faction]}}
    columns:
      - {name: house, data_type: varchar, description: "{{ doc('house') }}"}
      - {name: faction, data_type: varchar, description: "The faction as a roster or the minutes name it, such as 民主."}
      - name: full_name
        data_type: varchar
        description: >-
          The faction's name in the minutes of the latest session in which its members spoke, such as
          国民民主党・新緑風会. Null if the minutes give none.
      - name: party
        data_type: varchar
        description: >-
          The faction's main party, the same in both houses of the Diet, such as 国民 (see the seed
          faction_parties). 無所属 for independents. Any other faction of a local assembly stands for itself.

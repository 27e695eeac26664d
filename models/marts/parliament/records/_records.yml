models:
  - name: utterances
    description: >
      One row per speech, written question or written answer. P1 is
      information_density = 100 × fact_char_count / char_count.
    data_tests:
      - same_row_count: {name: no_utterance_is_lost, arguments: {other: ref('stg_parliament__utterances')}}
    columns:
      - name: utterance_id
        data_type: varchar
        description: A speech's speechID; `question-shugiin-217-001` and `answer-shugiin-217-001` for written ones.
        data_tests: [unique]
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: spoken_on, data_type: date, description: The day of the meeting or submission; null for an undated written answer.}
      - {name: house, data_type: varchar, description: "The house of the meeting or document, which need not be the speaker's."}
      - {name: meeting_id, data_type: varchar, description: "The meeting's issueID, or `shugiin-217-001` for a written question and its answer."}
      - {name: meeting_name, data_type: varchar, description: "The meeting's name, or the written question's title."}
      - {name: speech_order, data_type: integer, description: Position in the meeting; 1 and 2 for a written question and its answer.}
      - {name: speaker, data_type: varchar, description: The name as the source gives it; 内閣 for a written answer.}
      - {name: speaker_label, data_type: varchar, description: "The label after ○, such as 山田委員; null for written ones."}
      - {name: speaker_faction, data_type: varchar, description: The faction (会派) that the minutes attach; null if none.}
      - {name: speaker_position, data_type: varchar, description: The position that the minutes attach; null if none.}
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - {name: role, data_type: varchar, description: "`questioner`, `responder`, `statement`, `chair` or `other`."}
      - {name: responder_kind, data_type: varchar, description: "`minister`, `official`, `sponsor` or `witness`; null unless a responder."}
      - {name: office, data_type: varchar, description: "`chair` or `minister` when spoken as one; otherwise null."}
      - {name: modality, data_type: varchar, description: "`oral` or `written`."}
      - {name: venue, data_type: varchar, description: "`committee`, `plenary`, `leaders_debate` or `written`."}
      - {name: is_excerpt, data_type: boolean, description: Whether this is only a part of a written answer.}
      - {name: text, data_type: varchar, description: "What was said, without label, stage directions, rules and white space."}
      - {name: char_count, data_type: integer, description: Characters of text.}
      - {name: fact_char_count, data_type: integer, description: Characters of the facts that count.}
      - {name: information_density, data_type: double, description: "P1 of this utterance, 0 to 100; null for an empty text."}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: "The input file, as in quality.files."}
      - {name: place, data_type: varchar, description: The line or JSON path in that file.}

  - name: facts
    description: One row per mention of a fact. The spans of one utterance never overlap.
    columns:
      - {name: utterance_id, data_type: varchar, description: The utterance.}
      - {name: start_offset, data_type: integer, description: "Where it starts in utterances.text, in characters from 0."}
      - {name: end_offset, data_type: integer, description: "Where it ends, exclusive."}
      - {name: kind, data_type: varchar, description: "`money`, `date`, `share`, `count`, `law`, `organisation`, `place`, `person` or `name`."}
      - {name: fact, data_type: varchar, description: The words of the span.}
      - {name: is_counted, data_type: boolean, description: "False for a repetition within the utterance, in any spelling."}
      - {name: fact_key, data_type: varchar, description: "What the spellings of one fact share: 五億円 and 5億円, 厚労省 and 厚生労働省."}

  - name: members
    description: One row per person on any roster, across spellings and houses.
    columns:
      - name: member_id
        data_type: varchar
        description: House and name of the first listing, such as `衆-山田太郎`. Later rosters do not change it.
        data_tests: [unique]
      - {name: member_name, data_type: varchar, description: The name on the latest roster.}
      - {name: reading, data_type: varchar, description: Its reading; null if no roster gives one.}
      - {name: spellings, data_type: varchar, description: "Every name that the rosters give, legal names included."}
      - {name: house, data_type: varchar, description: The house on the latest roster.}
      - {name: faction, data_type: varchar, description: The faction on the latest roster.}
      - {name: district, data_type: varchar, description: "The constituency (選挙区) on the latest roster; null if it gives none. member_scores has that of each session."}
      - {name: first_listed_on, data_type: date, description: The date of the first roster that lists them.}
      - {name: last_listed_on, data_type: date, description: The date of the last.}
      - {name: credited_from_on, data_type: date, description: "Speeches under this name before this day are taken for a namesake's, except recent ones for the same party in the other house."}
      - {name: credited_until_on, data_type: date, description: Speeches under this name after this day are taken for a namesake's.}

  - name: faction_seats
    description: One row per faction on each roster.
    columns:
      - {name: house, data_type: varchar, description: "衆議院, 参議院, or the name of another assembly."}
      - {name: as_of, data_type: date, description: The roster's date.}
      - {name: faction, data_type: varchar, description: The faction (会派) as most of its rows on the roster write it.}
      - {name: is_independent, data_type: boolean, description: "Whether the row stands for members of no faction (無, 無所属)."}
      - {name: member_count, data_type: integer, description: Members listed under it.}
      - {name: seats, data_type: integer, description: "Its size in P6: member_count, or 1 for independents."}

  - name: unmatched_names
    description: One row per session, name and reason, for speakers and submitters who look like members and were matched to none.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: speaker, data_type: varchar, description: The name as the source gives it.}
      - {name: faction, data_type: varchar, description: The faction on the speeches; null if none.}
      - name: reason
        data_type: varchar
        description: "`on_no_roster`, `ambiguous`, `outside_tenure`, `other_house` or `label_names_no_member`."
      - {name: utterance_count, data_type: bigint, description: Utterances that therefore count for nobody.}
      - {name: first_utterance_id, data_type: varchar, description: One of them to look at; null if there are none.}
      - {name: submission_count, data_type: bigint, description: Bills and amendments on which this name's share goes to nobody.}
      - {name: first_submission_id, data_type: varchar, description: "One of them with the name's position, such as `衆法-217-10/3`; null if there are none."}

  - name: labels
    description: One row per label of the data folder, which overrides what would be inferred.
    columns:
      - {name: item_id, data_type: varchar, description: "The utterance, submitter or post; null for a post that a model labelled."}
      - {name: task, data_type: varchar, description: What is labelled.}
      - {name: label, data_type: varchar, description: The value given.}
      - {name: labelled_by, data_type: varchar, description: Who or what gave it.}
      - {name: is_applied, data_type: boolean, description: False if the data has no such item that this task applies to.}
      - {name: path, data_type: varchar, description: "The input file, as in quality.files."}
      - {name: place, data_type: varchar, description: The line in that file.}

  - name: coverage
    description: One row per session that any input speaks of, with what its data holds and lacks.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: first_seen_on, data_type: date, description: "The first day with a speech, written question or step of a bill; null if nothing is dated."}
      - {name: last_seen_on, data_type: date, description: The last such day.}
      - {name: meeting_count, data_type: bigint, description: Meetings with at least one speech in the data.}
      - {name: speech_count, data_type: bigint, description: Speeches.}
      - {name: written_question_count, data_type: bigint, description: Written questions.}
      - {name: whole_answer_count, data_type: bigint, description: Those with an answer that is not an excerpt.}
      - {name: exchange_count, data_type: bigint, description: Questions with an answer.}
      - {name: bill_count, data_type: bigint, description: "Bills pending in this session, carried-over ones included."}
      - {name: amendment_count, data_type: bigint, description: Amendments.}
      - {name: missing_meeting_count, data_type: bigint, description: "Gaps in the numbers (号) of each committee's meetings, a lower bound on those absent; null with no numbered meeting."}
      - {name: missing_speech_count, data_type: bigint, description: Gaps in the speech order of the meetings present; null with none.}
      - {name: missing_written_question_count, data_type: bigint, description: Gaps in each house's question numbers; null with no question.}
      - {name: missing_bill_count, data_type: bigint, description: Gaps in the numbers of the bills submitted in this session; null with no such bill.}
      - {name: unmatched_name_count, data_type: bigint, description: Distinct names in unmatched_names.}
      - {name: member_count, data_type: bigint, description: Rows of member_scores.}
      - {name: p1_count, data_type: bigint, description: Those with a P1.}
      - {name: p2_count, data_type: bigint, description: Those with a P2.}
      - {name: p3_count, data_type: bigint, description: Those with a P3.}
      - {name: p4_count, data_type: bigint, description: Those with a P4.}
      - {name: p5_count, data_type: bigint, description: "Those with a P5, 0 included."}
      - {name: p6_count, data_type: bigint, description: Those with a P6.}
      - {name: lacks, data_type: varchar, description: "What is missing, each with the scores it affects, separated by `; `; null if nothing is known to be."}

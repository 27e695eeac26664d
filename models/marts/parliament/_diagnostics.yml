models:
  - name: variance_shares
    description: >
      One row per session, house and component that some member has. variance_share is
      cov(component, total) / var(total), with a missing component as 0, so a house's shares sum to 1.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: The members' house.}
      - {name: score, data_type: varchar, description: "`p1` to `p5`, adjusted."}
      - {name: member_count, data_type: bigint, description: Members who have it.}
      - {name: mean, data_type: double, description: Its mean over them.}
      - {name: standard_deviation, data_type: double, description: "Its sample standard deviation, by which total_balanced divides; null for one member."}
      - {name: variance_share, data_type: double, description: "Its share of total's variance, negative if it runs against the rest; null if total does not vary."}
      - {name: balanced_variance_share, data_type: double, description: The same within total_balanced.}

  - name: faction_size_effects
    description: >
      One row per session, house and measure, over the members who have that measure and seats: how far
      ranking by it is ranking by faction size.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: The members' house.}
      - {name: measure, data_type: varchar, description: "`total`, `p6`, `total_balanced` or `p6_balanced`."}
      - {name: member_count, data_type: bigint, description: Members compared.}
      - {name: seats_correlation, data_type: double, description: Pearson's correlation with seats; null if either does not vary.}
      - {name: seats_rank_correlation, data_type: double, description: Spearman's; null likewise.}
      - {name: small_faction_share, data_type: double, description: The share of members in factions of at most small_faction_seats (11).}
      - {name: top_count, data_type: bigint, description: "Members in the top top_member_count (20) places, less any tied for the last."}
      - {name: small_faction_top_share, data_type: double, description: The share of those in small factions; null if top_count is 0.}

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

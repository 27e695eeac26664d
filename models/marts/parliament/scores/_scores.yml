models:
  - name: member_scores
    description: >
      One row per member and session in which they spoke, wrote or have a bill. total is the sum of the adjusted
      P1–P5 that exist, but a P5 of 0 alone makes no total. p6 = total × K / √seats. A null score means no evidence, never no merit.
    data_tests:
      - unique_key: {name: one_score_per_member_and_session, arguments: {columns: [session, member_id]}}
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: member_name, data_type: varchar, description: The member's name on their latest roster.}
      - {name: house, data_type: varchar, description: The member's house on last_active_on.}
      - {name: faction, data_type: varchar, description: "The member's faction (会派) on last_active_on, by the roster of that term or else by the minutes; null if neither tells."}
      - {name: seats, data_type: integer, description: "Its size then, 1 for an independent; null with no roster for that term."}
      - {name: p1_raw, data_type: double, description: P1 before the modality correction.}
      - {name: p2_raw, data_type: double, description: P2 before it.}
      - {name: p3_raw, data_type: double, description: P3 before it.}
      - {name: p4_raw, data_type: double, description: P4 before it.}
      - {name: p5_raw, data_type: double, description: P5 before it.}
      - {name: p1, data_type: double, description: "Information density: 100 × fact characters / all characters of their questions."}
      - {name: p2, data_type: double, description: "Specificity of the answers they drew: mean R_spec per request."}
      - {name: p3, data_type: double, description: "Raising new issues: the sum of SVDP over their questions."}
      - {name: p4, data_type: double, description: "Adapting to events: the mean ΔP × ΔE over their axes."}
      - {name: p5, data_type: double, description: "Work on legislation: the sum of their bill_credits. 0 with none, but null where the session's bill data is lacking."}
      - {name: components, data_type: varchar, description: "The scores that total holds, such as `p1, p2`; null where total is."}
      - {name: total_raw, data_type: double, description: "The sum of the raw scores; null if there are none, or only a P5 of 0."}
      - {name: total, data_type: double, description: "The sum of the adjusted scores; null if there are none, or only a P5 of 0."}
      - {name: p6, data_type: double, description: S_base; null where total or seats is.}
      - {name: total_balanced, data_type: double, description: "The sum of each score over its standard deviation in the house and session; null if none varies or total is null."}
      - {name: p6_balanced, data_type: double, description: S_base of total_balanced.}
      - {name: p3_per_question, data_type: double, description: p3 / p3_question_count.}
      - {name: mean_novelty, data_type: double, description: The mean of exp(−kρ) over their exchanges; null where ρ is.}
      - {name: mean_answer_rate, data_type: double, description: The mean A_rate of the answers they drew; null if none.}
      - {name: question_count, data_type: bigint, description: "Their utterances as questioner, on which P1 rests."}
      - {name: question_char_count, data_type: bigint, description: The characters of those.}
      - {name: exchange_count, data_type: bigint, description: Their credited exchanges.}
      - {name: request_count, data_type: bigint, description: The requests on which P2 rests.}
      - {name: p3_question_count, data_type: bigint, description: The questions on which P3 rests.}
      - {name: p4_axis_count, data_type: bigint, description: The axes on which P4 rests.}
      - {name: p5_item_count, data_type: bigint, description: "The bills and amendments on which P5 rests, enacted or not."}
      - {name: offices, data_type: varchar, description: "`chair`, `minister` or both, if they acted as one: a chair spoke 4 times from the chair in one meeting, or filed a committee's bill. Such members ask few questions."}
      - {name: last_active_on, data_type: date, description: "The day of their last utterance or bill in the session. With only undated bills, the last day seen in the session, if any."}
      - {name: roster_on, data_type: date, description: The date of the roster that gave seats; null if none serves.}
      - {name: resonance, data_type: double, description: "The mean resonance of their credited exchanges, repeats left out; null with none. It enters no score."}
      - {name: resonance_question_count, data_type: bigint, description: The questions on which it rests.}
      - {name: p1_distinct, data_type: double, description: "p1_raw with each fact counted once in the session, not once in each question. It enters no score."}
      - {name: district, data_type: varchar, description: "The member's constituency (選挙区) on last_active_on; null if no roster of that term gives it."}

  - name: responder_scores
    description: One row per responder and session. Excerpts of written answers enter answer_count only.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: responder_id, data_type: varchar, description: "Their member_id, or their name if they are no member."}
      - {name: responder, data_type: varchar, description: Their name; 内閣 for written answers.}
      - {name: responder_kind, data_type: varchar, description: "`minister`, `official`, `sponsor` or `witness`."}
      - {name: speaker_position, data_type: varchar, description: A position under which they answered; null if none.}
      - {name: answer_count, data_type: bigint, description: Exchanges in which they answered.}
      - {name: whole_answer_count, data_type: bigint, description: Those whose answer is not an excerpt.}
      - {name: request_count, data_type: bigint, description: The requests that fell to them.}
      - {name: answer_rate, data_type: double, description: Mean A_rate per answer; null with no whole answer.}
      - {name: specificity, data_type: double, description: Mean R_spec per request; null with no whole answer.}
      - {name: refusal_count, data_type: bigint, description: Answers in which some sentence declines to answer.}
      - {name: refusal_share, data_type: double, description: refusal_count / whole_answer_count; null with no whole answer.}

  - name: venue_scores
    description: One row per member, session and venue, over credited exchanges and before the modality correction.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: venue, data_type: varchar, description: "`committee`, `plenary`, `leaders_debate` or `written`."}
      - {name: exchange_count, data_type: bigint, description: Their exchanges there.}
      - {name: scored_request_count, data_type: bigint, description: The requests of those with a whole answer.}
      - {name: answer_rate, data_type: double, description: Mean A_rate; null with no whole answer.}
      - {name: specificity, data_type: double, description: Mean R_spec per request; null with no whole answer.}
      - {name: svdp, data_type: double, description: The sum of SVDP; null if no exchange has one.}

  - name: modality_factors
    description: One row per session, score and modality. V_adjusted = V_raw × sigma.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: score, data_type: varchar, description: "`p1` to `p5`."}
      - {name: modality, data_type: varchar, description: "`oral` or `written`."}
      - {name: sigma, data_type: double, description: "1 for oral. For written, oral_value / written_value if calibrated, else the seeded value."}
      - {name: is_calibrated, data_type: boolean, description: Whether sigma comes from the data and not from a seed.}
      - {name: oral_count, data_type: bigint, description: Oral questions that have this score.}
      - {name: written_count, data_type: bigint, description: Written questions that have it.}
      - {name: oral_value, data_type: double, description: "The score pooled over the oral ones (P3 per request); null if none."}
      - {name: written_value, data_type: double, description: The same over the written ones.}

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

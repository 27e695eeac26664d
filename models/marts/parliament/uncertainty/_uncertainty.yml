models:
  - name: score_intervals
    description: >
      One row per member, session and score that they have. The interval is a seeded bootstrap over their meetings,
      written questions and bills. The band says whether all of it lies above or below the median of their house
      and session.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: house, data_type: varchar, description: "Their house, as in member_scores."}
      - {name: score, data_type: varchar, description: "`p1` to `p6`."}
      - {name: value, data_type: double, description: "The adjusted score, as in member_scores."}
      - {name: lower, data_type: double, description: "The interval's lower end (90 % by default). Null where the evidence shows no spread: one meeting for P1, P2 or P4, or units that all agree."}
      - {name: upper, data_type: double, description: Its upper end; null where lower is.}
      - {name: evidence_count, data_type: bigint, description: "The meetings, written questions or credited bills behind the score. For P4 those of its thinnest side, and for P6 of its best-founded part."}
      - {name: band, data_type: varchar, description: "`above` or `below` the median, or `middle` if the interval holds it, which means that the data cannot tell. Null with no_band_reason."}
      - {name: no_band_reason, data_type: varchar, description: "`missing_components` (a P6 without all of P1 to P3), `too_little_evidence`, `no_spread` or `too_few_members`; null if there is a band."}
      - {name: median, data_type: double, description: "The score's median in the house and session, among those with any evidence for it, and for P6 with all of P1 to P3; null with none."}
      - {name: peer_count, data_type: bigint, description: The members behind that median.}

  - name: score_reliability
    description: >
      One row per session, house and score: how far the members' scores from a random half of the meetings and bills
      agree with those from the other half. reliability = 2r / (1 + r) (Spearman–Brown).
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: The members' house.}
      - {name: score, data_type: varchar, description: "`p1` to `p6`."}
      - {name: reliability, data_type: double, description: "The share of the differences between these members that is not noise, 0 to 1. Null where half_correlation is."}
      - {name: half_correlation, data_type: double, description: "r, pooled over all splits. Null with too few members, or if none differ."}
      - {name: member_count, data_type: bigint, description: "The members on whom it rests: those whose evidence can be split."}
      - {name: scored_member_count, data_type: bigint, description: All who have the score. That of the others is less reliable.}
      - {name: mean_evidence_count, data_type: double, description: The mean evidence_count of those on whom it rests; null with none.}

  - name: band_sensitivity
    description: >
      One row per constant, factor, session and score: what happens to the members if the constant is halved or
      doubled. It holds the constants that rescale items and the latest sessions with bands.
      `monosashi validate --sensitivity` counts the same for every constant.
    columns:
      - {name: constant, data_type: varchar, description: "Its name, as in quality.parameters."}
      - {name: factor, data_type: double, description: 0.5 or 2.}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: score, data_type: varchar, description: "`p1` to `p6`."}
      - {name: value, data_type: double, description: The constant in force.}
      - {name: varied_value, data_type: double, description: "value × factor, kept within the constant's range."}
      - {name: changed_count, data_type: bigint, description: "Members whose band changes, or who gain or lose one."}
      - {name: banded_count, data_type: bigint, description: Members who have a band as things are.}
      - {name: moved_count, data_type: bigint, description: Members whose score changes at all.}
      - {name: member_count, data_type: bigint, description: Members who have the score as things are.}
      - {name: rank_correlation, data_type: double, description: "Spearman's, between the two orders of all members within their house. Null if no score moves, none differ or the members are too few."}

  - name: length_correlations
    description: One row per session, level, score and kind of length. A high correlation means that the score rewards talking long.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: level, data_type: varchar, description: "`question`, before the modality correction, or `member`, after it."}
      - {name: score, data_type: varchar, description: "`p1` to `p6`, `answer_rate` or `novelty`. P4 to P6 exist per member only."}
      - {name: length_of, data_type: varchar, description: "Whose characters are counted: `question` or `answer` (for a member, the mean), or `all_questions` (a member's sum)."}
      - {name: item_count, data_type: bigint, description: The questions or members that have both figures.}
      - {name: correlation, data_type: double, description: "Pearson's. Null with too few items, or if either figure does not vary."}
      - {name: rank_correlation, data_type: double, description: "Spearman's, which a few very long texts cannot sway. Null likewise."}

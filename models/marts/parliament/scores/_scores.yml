models:
  - name: member_scores
    description: >-
      One row per member and session in which they spoke, wrote or have a bill. total is the sum of those of
      P1 to P5 that the member has, after the oral/written correction; a P5 of 0 alone makes no total. p6 =
      total × K / √seats. A null score means that there is no evidence, not that there is no merit.
      parliament.score_intervals tells how uncertain each score is.
    data_tests:
      - unique_key: {name: one_score_per_member_and_session, arguments: {columns: [session, member_id]}}
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - {name: member_name, data_type: varchar, description: "{{ doc('member_name') }}"}
      - name: house
        data_type: varchar
        description: >-
          The member's house on their last active day in the session: 衆議院, 参議院 or a local assembly's name.
      - name: faction
        data_type: varchar
        description: >-
          The member's parliamentary faction (会派) on their last active day in the session, from a roster of
          that term or else from the minutes. Null if neither gives it.
      - name: seats
        data_type: integer
        description: >-
          Number of seats of the member's faction on their last active day in the session; 1 for an
          independent. Null if no roster of that term gives it.
      - name: p1_raw
        data_type: double
        description: "{{ doc('p1') }} {{ doc('raw') }} 0 to 100. Null if the member asked no question."
      - name: p2_raw
        data_type: double
        description: >-
          {{ doc('p2') }} {{ doc('raw') }} Null if no question of theirs has a complete answer that counts.
      - name: p3_raw
        data_type: double
        description: >-
          {{ doc('p3') }} {{ doc('raw') }} Null if no question of theirs has both a complete answer that
          counts and enough earlier speeches to compare with.
      - name: p4_raw
        data_type: double
        description: >-
          {{ doc('p4') }} {{ doc('raw') }} Null if no axis could be measured; parliament.axis_shifts says why.
      - name: p5_raw
        data_type: double
        description: >-
          {{ doc('p5') }} {{ doc('raw') }} With no credit it is 0, or null if the session's bill data is
          lacking.
      - name: p1
        data_type: double
        description: "{{ doc('p1') }} {{ doc('adjusted') }} Null if the member asked no question."
      - name: p2
        data_type: double
        description: >-
          {{ doc('p2') }} {{ doc('adjusted') }} Null if no question of theirs has a complete answer that
          counts.
      - name: p3
        data_type: double
        description: >-
          {{ doc('p3') }} {{ doc('adjusted') }} Null if no question of theirs has both a complete answer that
          counts and enough earlier speeches to compare with.
      - name: p4
        data_type: double
        description: >-
          {{ doc('p4') }} {{ doc('adjusted') }} Null if no axis could be measured; parliament.axis_shifts says
          why.
      - name: p5
        data_type: double
        description: >-
          {{ doc('p5') }} {{ doc('adjusted') }} With no credit it is 0, or null if the session's bill data is
          lacking.
      - name: components
        data_type: varchar
        description: >-
          The scores that were added up into the member's total, such as `p1, p2`. Null if there is no total.
      - name: total_raw
        data_type: double
        description: >-
          The sum of those of the scores P1 to P5 that the member has. {{ doc('raw') }} Null if they have
          none, or only a P5 of 0.
      - name: total
        data_type: double
        description: >-
          The sum of those of the scores P1 to P5 that the member has. {{ doc('adjusted') }} Null if they have
          none, or only a P5 of 0.
      - {name: p6, data_type: double, description: "{{ doc('p6') }} Null if total or seats is null."}
      - name: total_balanced
        data_type: double
        description: >-
          An alternative total in which each of P1 to P5 is first divided by its standard deviation in the
          house and session, so that no score dominates by its scale. Null if total is null or none of the
          member's scores varies between members.
      - name: p6_balanced
        data_type: double
        description: >-
          The balanced total adjusted for faction size: total_balanced × K / √seats, where K is 10 by default.
          Null if total_balanced or seats is null.
      - name: p3_per_question
        data_type: double
        description: >-
          P3 (raising new issues) divided by the number of questions that it is summed over. Null if p3 is
          null.
      - name: mean_novelty
        data_type: double
        description: >-
          The mean novelty of the member's answered questions: near 1 if unlike anything said before, near 0
          if much like it. Null if none has enough earlier speeches to compare with.
      - name: mean_answer_rate
        data_type: double
        description: >-
          {{ doc('answer_rate') }} The mean over the member's answered questions. Null if none has a complete
          answer that counts.
      - name: question_count
        data_type: bigint
        description: >-
          Number of the member's speeches and written questions as a questioner in this session. P1
          (information density) is computed from them.
      - name: question_char_count
        data_type: bigint
        description: Number of characters in the member's questions in this session.
      - name: exchange_count
        data_type: bigint
        description: >-
          Number of the member's questions in this session that got an answer. Those answered only by
          witnesses are left out by default.
      - name: request_count
        data_type: bigint
        description: >-
          Number of requests (separate things asked for) in the member's questions with a complete answer. P2
          (answer specificity) is the mean over them.
      - name: p3_question_count
        data_type: bigint
        description: Number of the member's questions that P3 (raising new issues) is summed over.
      - name: p4_axis_count
        data_type: bigint
        description: Number of policy axes that P4 (adapting to events) is averaged over.
      - name: p5_item_count
        data_type: bigint
        description: >-
          Number of bills and amendments, enacted or not, that P5 (work on legislation) is summed over.
      - name: offices
        data_type: varchar
        description: >-
          `chair`, `minister` or both, if the member acted as one in the session; otherwise null. A chair
          spoke from the chair at least 4 times (by default) in one meeting, or filed a committee's bill. Such
          members ask few questions.
      - name: last_active_on
        data_type: date
        description: >-
          The date of the member's last utterance or bill in the session. If they have only undated bills, the
          session's last known date; null if there is none.
      - name: roster_on
        data_type: date
        description: >-
          The date of the roster from which the faction's seats were taken. Null if no roster applies.
      - name: resonance
        data_type: double
        description: >-
          The mean resonance of the member's answered questions, repeats left out: how much more other
          members' later speeches resemble a question than their earlier ones did, as a difference of cosines.
          It enters no score. Null if no question has one.
      - name: resonance_question_count
        data_type: bigint
        description: Number of the member's questions that their mean resonance is taken over.
      - name: p1_distinct
        data_type: double
        description: >-
          P1 (information density) with each fact counted once in the session instead of once in each
          question, 0 to 100. {{ doc('raw') }} It enters no score. Null if the member asked no question.
      - name: district
        data_type: varchar
        description: >-
          The member's constituency (選挙区) on their last active day in the session. Null if no roster of that
          term gives it.
      - name: is_government
        data_type: boolean
        description: >-
          True if the member's faction supported the government (与党) on their last active day in the session,
          false if it was in opposition (野党). {{ doc('no_side') }}
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: responder_scores
    description: >-
      How fully and how specifically each minister, official or other responder answered. One row per
      assembly, responder and session. answer_rate is the mean over their answers, and specificity is their points per
      request. An excerpt of a written answer enters answer_count only. A null rate means that no complete
      answer of theirs could be scored.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: responder_id, data_type: varchar, description: "{{ doc('responder_id') }}"}
      - name: responder
        data_type: varchar
        description: The name of the person who answered; 内閣 (the cabinet) for written answers.
      - {name: responder_kind, data_type: varchar, description: "{{ doc('responder_kind') }}"}
      - name: speaker_position
        data_type: varchar
        description: >-
          One of the posts under which the person answered in the session, such as 財務大臣. Null if the minutes
          give none.
      - name: answer_count
        data_type: bigint
        description: Number of questions that the person answered in the session.
      - name: whole_answer_count
        data_type: bigint
        description: >-
          Number of the person's answers in the session that the data holds in full, not as an excerpt.
      - name: request_count
        data_type: bigint
        description: >-
          Number of requests (separate things asked for) that the person is held responsible for: their rows
          in parliament.responses.
      - name: answer_rate
        data_type: double
        description: >-
          {{ doc('answer_rate') }} The mean over the person's answers. Null if no complete answer of theirs
          could be scored.
      - name: specificity
        data_type: double
        description: >-
          {{ doc('specificity') }} The person's points per request. Null if no complete answer of theirs could
          be scored.
      - name: refusal_count
        data_type: bigint
        description: >-
          Number of the person's answers in which they refused a request.
      - name: refusal_share
        data_type: double
        description: >-
          The share of the person's complete answers in which they refused a request, 0 to 1. Null if they
          have no complete answer.
      - {name: ministry, data_type: varchar, description: "{{ doc('ministry') }}"}
      - name: committed_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that drew a commitment, 0 to 1.
          Null if there are none.
      - name: answered_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that were answered, 0 to 1. Null
          if there are none.
      - name: rejected_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that were rejected, 0 to 1. Null
          if there are none.
      - name: deferred_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that were put off, 0 to 1. Null if
          there are none.
      - name: refused_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that were refused, 0 to 1. Null if
          there are none.
      - name: deflected_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that were deflected, 0 to 1. Null
          if there are none.
      - name: met_share
        data_type: double
        description: >-
          The share of the requests that the person is held responsible for that were met (committed to,
          answered or rejected), 0 to 1. Null if there are none.
      - name: commitment_count
        data_type: bigint
        description: >-
          Number of the person's sentences in the session that are in parliament.commitments.
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: venue_scores
    description: >-
      One row per member, session and venue (committee, plenary, leaders' debate or written), over the
      answered questions that count for the member. answer_rate is their mean, specificity their points per
      request and svdp their sum, all before the oral/written correction. Null means that no question there
      could be scored.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - {name: venue, data_type: varchar, description: "{{ doc('venue') }}"}
      - name: exchange_count
        data_type: bigint
        description: >-
          Number of the member's answered questions in this venue and session. Those answered only by
          witnesses are left out by default.
      - name: scored_request_count
        data_type: bigint
        description: >-
          Number of requests (separate things asked for) in the member's questions in this venue that have a
          complete answer.
      - name: answer_rate
        data_type: double
        description: >-
          {{ doc('answer_rate') }} The mean over the member's questions in this venue. Null if none has a
          complete answer.
      - name: specificity
        data_type: double
        description: >-
          {{ doc('p2') }} For this venue only. {{ doc('raw') }} Null if no question has a complete answer.
      - name: svdp
        data_type: double
        description: >-
          {{ doc('p3') }} For this venue only. {{ doc('raw') }} Null if no question has such points.

  - name: modality_factors
    description: >-
      The oral/written correction, which puts written questions on the scale of oral ones. One row per
      session, score and modality. Each item's adjusted value is its raw value × sigma. A null oral_value or
      written_value means that no question of that kind has the score, as is always so for P4 and P5. Only the
      Diet has written questions, so only its questions are counted here.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: score, data_type: varchar, description: "{{ doc('score_name') }}"}
      - name: modality
        data_type: varchar
        description: >-
          The kind of item that the factor applies to: `oral` (speeches) or `written` (written questions, and
          bills for P5).
      - name: sigma
        data_type: double
        description: >-
          The factor (σ) by which raw values are multiplied. It is 1 for oral. For written it is oral_value /
          written_value if calibrated, otherwise the value in the seed modality_defaults.
      - name: is_calibrated
        data_type: boolean
        description: >-
          True if the factor was computed from the session's questions. False if it is a fixed value.
      - name: oral_count
        data_type: bigint
        description: Number of the session's oral questions that have this score.
      - name: written_count
        data_type: bigint
        description: Number of the session's written questions that have this score.
      - name: oral_value
        data_type: double
        description: >-
          The raw score of all the session's oral questions pooled together (for P3, per request). Null if
          none has this score.
      - name: written_value
        data_type: double
        description: >-
          The raw score of all the session's written questions pooled together (for P3, per request). Null if
          none has this score.

  - name: variance_shares
    description: >-
      How much each of P1 to P5 contributes to the differences between members' totals. One row per session,
      house and score. variance_share = cov(score, total) / var(total), over the members who have a total. A
      missing score counts as 0, so a house's shares sum to 1. A share is null if the total does not vary.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('house') }}"}
      - {name: score, data_type: varchar, description: "{{ doc('score_name') }}"}
      - name: member_count
        data_type: bigint
        description: Number of members in the house and session who have both this score and a total.
      - name: mean
        data_type: double
        description: >-
          The mean of the score over the members who have both it and a total. {{ doc('adjusted') }} Null if
          there are none.
      - name: standard_deviation
        data_type: double
        description: >-
          The sample standard deviation of the score in the house and session, by which
          member_scores.total_balanced divides it. Null with fewer than two members.
      - name: variance_share
        data_type: double
        description: >-
          The score's share of the variance of members' totals. The shares of a house and session sum to 1; a
          share is negative if the score runs against the others. Null if the total does not vary.
      - name: balanced_variance_share
        data_type: double
        description: >-
          The score's share of the variance of members' balanced totals (member_scores.total_balanced). The
          shares of a house and session sum to 1. Null if the balanced total does not vary.

  - name: faction_size_effects
    description: >-
      How far ranking members by a total is ranking them by faction size. One row per session, house and
      measure. It covers the members who have both the measure and a known faction size. A correlation is null
      if the measure or the faction size does not vary.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('house') }}"}
      - name: measure
        data_type: varchar
        description: >-
          The column of parliament.member_scores by which members are ranked: `total`, `p6`, `total_balanced`
          or `p6_balanced`.
      - name: member_count
        data_type: bigint
        description: "Number of members compared: those who have both the measure and a known faction size."
      - name: seats_correlation
        data_type: double
        description: >-
          Pearson's correlation between the measure and the seats of the member's faction, −1 to 1. Null if
          either does not vary.
      - name: seats_rank_correlation
        data_type: double
        description: >-
          Spearman's rank correlation between the measure and the seats of the member's faction, −1 to 1. Null
          if either does not vary.
      - name: small_faction_share
        data_type: double
        description: >-
          The share of the compared members who belong to a small faction (at most 11 seats by default), 0 to
          1.
      - name: top_count
        data_type: bigint
        description: >-
          Number of members in the top places by the measure (20 by default). Members tied across the cut-off
          are left out.
      - name: small_faction_top_share
        data_type: double
        description: >-
          The share of the members in the top places who belong to a small faction (at most 11 seats by
          default), 0 to 1. Null if top_count is 0.

  - name: ministry_scores
    description: >-
      How each ministry's ministers and officials answered. One row per assembly, ministry and session, with
      the share of each outcome among its rows of parliament.responses. The intervals show the luck of which requests
      were made, and not the errors of the model that infers outcomes.
    data_tests:
      - unique_key:
          name: parliament_ministry_scores_key
          arguments: {columns: [assembly, session, ministry]}
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: ministry
        data_type: varchar
        description: >-
          The ministry or agency, such as 厚生労働省; 内閣 for the prime minister and written answers.
      - name: responder_count
        data_type: bigint
        description: >-
          Number of people who answered for the ministry in the session.
      - name: answer_count
        data_type: bigint
        description: >-
          Number of the ministry's answers in the session, one for each question and responder.
      - name: answer_rate
        data_type: double
        description: >-
          {{ doc('answer_rate') }} The mean over the ministry's answers. Null if none could be scored.
      - name: specificity
        data_type: double
        description: >-
          {{ doc('specificity') }} The ministry's points per request. Null if no answer could be scored.
      - name: meeting_count
        data_type: bigint
        description: >-
          Number of meetings and written questions in which a request to the ministry was judged.
      - name: request_count
        data_type: bigint
        description: >-
          Number of requests that the ministry's responders are held responsible for, counted once for each
          responder.
      - name: commitment_count
        data_type: bigint
        description: >-
          Number of the ministry's sentences in the session that are in parliament.commitments.
      - name: committed_share
        data_type: double
        description: >-
          The share of the ministry's requests that drew a commitment, 0 to 1. Null if no request was judged.
      - name: committed_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that drew a commitment.
          {{ doc('share_interval') }}
      - name: committed_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that drew a commitment.
          {{ doc('share_interval') }}
      - name: answered_share
        data_type: double
        description: >-
          The share of the ministry's requests that were answered, 0 to 1. Null if no request was judged.
      - name: answered_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that were answered.
          {{ doc('share_interval') }}
      - name: answered_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that were answered.
          {{ doc('share_interval') }}
      - name: rejected_share
        data_type: double
        description: >-
          The share of the ministry's requests that were rejected, 0 to 1. Null if no request was judged.
      - name: rejected_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that were rejected.
          {{ doc('share_interval') }}
      - name: rejected_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that were rejected.
          {{ doc('share_interval') }}
      - name: deferred_share
        data_type: double
        description: >-
          The share of the ministry's requests that were put off, 0 to 1. Null if no request was judged.
      - name: deferred_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that were put off.
          {{ doc('share_interval') }}
      - name: deferred_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that were put off.
          {{ doc('share_interval') }}
      - name: refused_share
        data_type: double
        description: >-
          The share of the ministry's requests that were refused, 0 to 1. Null if no request was judged.
      - name: refused_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that were refused.
          {{ doc('share_interval') }}
      - name: refused_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that were refused.
          {{ doc('share_interval') }}
      - name: deflected_share
        data_type: double
        description: >-
          The share of the ministry's requests that were deflected, 0 to 1. Null if no request was judged.
      - name: deflected_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that were deflected.
          {{ doc('share_interval') }}
      - name: deflected_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that were deflected.
          {{ doc('share_interval') }}
      - name: met_share
        data_type: double
        description: >-
          The share of the ministry's requests that were met (committed to, answered or rejected), 0 to 1.
          Null if no request was judged.
      - name: met_share_lower
        data_type: double
        description: >-
          The lower end of the interval for the share of the ministry's requests that were met (committed to,
          answered or rejected). {{ doc('share_interval') }}
      - name: met_share_upper
        data_type: double
        description: >-
          The upper end of the interval for the share of the ministry's requests that were met (committed to,
          answered or rejected). {{ doc('share_interval') }}
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: outcome_shares
    description: >-
      The share of each outcome in what a responder or a ministry gave, and in what a faction's members got. One
      row per assembly, session, kind, house, name and outcome. The intervals show the luck of which requests were
      made, and not the errors of the model that infers outcomes.
    data_tests:
      - unique_key:
          name: parliament_outcome_shares_key
          arguments: {columns: [assembly, session, kind, house, name, outcome]}
      - holds:
          name: an_outcomes_share_lies_in_its_interval
          arguments: {expression: 0 <= lower and lower <= share and share <= upper and upper <= 1}
    columns:
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: kind
        data_type: varchar
        description: >-
          Whose requests are counted: `responder` or `ministry`, for their rows of parliament.responses, or
          `faction`, for its members' requests that were not answered by witnesses alone.
      - {name: house, data_type: varchar, description: "The faction's house. Null for a responder or a ministry."}
      - name: name
        data_type: varchar
        description: >-
          The responder's id, the ministry, or the faction that parliament.member_scores gives its members for the
          session.
      - {name: outcome, data_type: varchar, description: "The outcome: {{ doc('outcome') }}"}
      - {name: outcome_count, data_type: integer, description: Number of the requests that had this outcome.}
      - {name: request_count, data_type: integer, description: Number of requests with any outcome.}
      - {name: meeting_count, data_type: integer, description: Number of meetings and written questions in which the requests were made.}
      - {name: share, data_type: double, description: "The share of requests with this outcome, 0 to 1: outcome_count / request_count."}
      - {name: lower, data_type: double, description: "Lower end of the interval of the outcome's share. {{ doc('share_interval') }}"}
      - {name: upper, data_type: double, description: "Upper end of the interval of the outcome's share. {{ doc('share_interval') }}"}

models:
  - name: debates
    description: >
      One row per debate, with its result by points and by votes. Both winners are null while a score or a
      required judge is missing.
    columns:
      - name: debate_id
        data_type: varchar
        description: "As given; for a message log, its folder's name."
        data_tests: [unique]
      - {name: status, data_type: varchar, description: "`complete`, or `incomplete` if a score or ballot is missing."}
      - name: points_a
        data_type: decimal(18,3)
        description: A's totals over the ballots present; null if there is none or one has no total for A.
      - {name: points_n, data_type: "decimal(18,3)", description: The same for N.}
      - {name: votes_a, data_type: bigint, description: Ballots that vote for A.}
      - {name: votes_n, data_type: bigint, description: Ballots that vote for N.}
      - {name: winner, data_type: varchar, description: "`A` or `N`, whichever has more points, or `draw`."}
      - {name: winner_by_votes, data_type: varchar, description: "`A` or `N`, whichever has more votes, or `draw`."}
      - {name: ballot_count, data_type: bigint, description: "Ballots present, complete or not."}
      - {name: rubric, data_type: varchar, description: "The rubric's name, `own`, or `log` for a message log."}
      - {name: topic, data_type: varchar, description: The motion; null if not given.}
      - {name: held_on, data_type: date, description: "The date, or that in a log's folder name; null if not given."}
      - {name: participant_a, data_type: varchar, description: Who argued for the motion; null if not named.}
      - {name: participant_n, data_type: varchar, description: Who argued against it; null if not named.}
      - &path {name: path, data_type: varchar, description: "The file, as in quality.files."}
      - &first_place {name: place, data_type: varchar, description: "Its place there; in a sheet, its first row."}

  - name: ballots
    description: >
      One row per debate and judge. A total is the sum of its criteria. The vote is the declared winner, and
      without one the side with the higher total.
    data_tests:
      - unique_key: {name: debate_ballots_are_unique, arguments: {columns: [debate_id, judge_id]}}
    columns:
      - &debate_id {name: debate_id, data_type: varchar, description: The debate.}
      - &judge_id {name: judge_id, data_type: varchar, description: The judge.}
      - name: total_a
        data_type: decimal(18,3)
        description: >
          A's total; null if a score is missing. In a log whose criteria are not all written out, the total
          that the ballot states.
      - {name: total_n, data_type: "decimal(18,3)", description: The same for N.}
      - {name: min_total, data_type: "decimal(18,3)", description: The lowest possible total; 0 in a log.}
      - {name: max_total, data_type: "decimal(18,3)", description: The highest; null if a log does not say.}
      - {name: declared_winner, data_type: varchar, description: "`A`, `N` or `draw`; null if none is declared."}
      - {name: vote, data_type: varchar, description: "`A` or `N`; null for a draw or if it cannot be told."}
      - {name: is_complete, data_type: boolean, description: Whether both totals are known.}
      - {name: is_low_point_win, data_type: boolean, description: Whether the vote goes to the lower total.}
      - {name: comment, data_type: varchar, description: "The judge's words, in a log all of them; null if none."}
      - *path
      - *first_place

  - name: scores
    description: One row per score given. A missing score has no row here, and one in debate.findings.
    columns:
      - *debate_id
      - *judge_id
      - &side {name: side, data_type: varchar, description: "`A` (for the motion) or `N` (against)."}
      - &criterion
        name: criterion
        data_type: varchar
        description: Its name in lower case with underscores; a known Japanese name becomes the English one.
      - {name: score, data_type: "decimal(18,3)", description: The score as given.}
      - {name: min_score, data_type: "decimal(18,3)", description: The bottom of its scale; 0 in a log.}
      - {name: max_score, data_type: "decimal(18,3)", description: The top of its scale.}
      - {name: criterion_number, data_type: integer, description: "Its place in the rubric, or in a log's ballot."}
      - {name: criterion_label, data_type: varchar, description: The name that the report shows.}
      - {name: stage, data_type: varchar, description: The stage that the criterion belongs to; null if none.}
      - *path
      - &place {name: place, data_type: varchar, description: Its record's place there.}

  - name: turns
    description: One row per turn, with its length as a reader sees it.
    data_tests:
      - same_row_count:
          name: debate_turns_are_all_published
          arguments: {other: "{{ source('debate', 'debate_turns') }}"}
    columns:
      - *debate_id
      - {name: turn_number, data_type: integer, description: "Its place in the record, from 1."}
      - {name: stage, data_type: varchar, description: "`opening`, `cross_examination`, `rebuttal` or `closing`."}
      - *side
      - name: character_count
        data_type: bigint
        description: Grapheme clusters, without line breaks and zero-width spaces.
      - {name: max_characters, data_type: integer, description: The stage's limit.}
      - {name: is_over_length, data_type: boolean, description: Whether the count is above the limit.}
      - {name: text, data_type: varchar, description: "What was said, trimmed."}
      - *path
      - *place

  - name: judges
    description: >
      One row per judge, compared with the other judges of the same debates. Severity and side bias are shares
      of a ballot's scale, and null for a judge who never shared a debate.
    columns:
      - *judge_id
      - {name: ballot_count, data_type: bigint, description: Ballots given.}
      - name: compared_count
        data_type: bigint
        description: Complete ballots on a known scale with another such ballot in the same debate.
      - name: severity
        data_type: double
        description: The others' mean total minus this judge's, averaged over debates. Positive is harsher.
      - {name: severity_standard_error, data_type: double, description: Of that average; null below two debates.}
      - name: side_bias
        data_type: double
        description: A's lead with this judge minus its mean lead with the others, averaged. Positive favours A.
      - {name: side_bias_standard_error, data_type: double, description: Of that average; null below two debates.}
      - {name: votes_a, data_type: bigint, description: Votes for A.}
      - {name: votes_n, data_type: bigint, description: Votes for N.}
      - name: decided_count
        data_type: bigint
        description: Votes in complete debates of two or more ballots that one side won by votes.
      - {name: dissent_count, data_type: bigint, description: Those of them that went to the other side.}
      - {name: dissent_rate, data_type: double, description: "dissent_count / decided_count; null if that is 0."}
      - {name: low_point_win_count, data_type: bigint, description: Votes for the side with the lower total.}

  - name: agreement
    description: >
      One row per criterion: Krippendorff's alpha, 1 - observed / expected disagreement, on scores as shares of
      their scale. 1 is full agreement and 0 is chance. Null if no two judges scored it or no score differs.
    columns:
      - *criterion
      - {name: alpha, data_type: double, description: With the interval metric.}
      - {name: alpha_ordinal, data_type: double, description: "With the ordinal metric, which uses only order."}
      - {name: unit_count, data_type: bigint, description: Sides of debates that two or more judges scored on it.}
      - {name: score_count, data_type: bigint, description: The scores of those units.}

  - name: standings
    description: >
      One row per named participant, over complete debates against someone else. Wins are by points. The
      rating is a Bradley-Terry fit, in which a draw is half a win.
    columns:
      - {name: participant, data_type: varchar, description: The name as given.}
      - {name: debate_count, data_type: bigint, description: Debates counted.}
      - {name: wins, data_type: bigint, description: Debates won on points.}
      - {name: draws, data_type: bigint, description: Debates level on points.}
      - {name: losses, data_type: bigint, description: Debates lost on points.}
      - {name: wins_by_votes, data_type: bigint, description: Debates won on votes.}
      - {name: votes, data_type: bigint, description: Votes received; null with no debate counted.}
      - {name: points, data_type: "decimal(18,3)", description: Points received; null with no debate counted.}
      - {name: points_against, data_type: "decimal(18,3)", description: The opponents' points; null likewise.}
      - name: rating
        data_type: double
        description: >
          Log-odds: the chance of beating someone is 1 / (1 + exp(their rating - this one)). Null without a
          counted debate against a named opponent.
      - name: rating_pool
        data_type: varchar
        description: The first name among those linked by debates; ratings compare only within a pool.
      - {name: rating_rank, data_type: bigint, description: "Place by rating within the pool, from 1; null if unrated."}

  - name: debate_findings
    description: One row per breach of the debate's rules, or gap in its record.
    columns:
      - *debate_id
      - name: rule
        data_type: varchar
        description: >
          `over_length`, `out_of_order`, `missing_turn`, `missing_ballot`, `missing_score`, `total_mismatch` or
          `low_point_win`.
      - {name: judge_id, data_type: varchar, description: "The judge concerned, if any."}
      - {name: turn_number, data_type: integer, description: "The turn concerned, if any."}
      - {name: side, data_type: varchar, description: "The side concerned, if any."}
      - {name: stage, data_type: varchar, description: "The stage concerned, if any."}
      - {name: criterion, data_type: varchar, description: "The criterion concerned, if any."}
      - {name: message, data_type: varchar, description: "What was found, with its figures."}
      - *path
      - *first_place

models:
  - name: int_parliament__bands
    description: >-
      Whether each score lies above or below the median of its house and session. One row per variation of a
      constant, member, session and score.

  - name: int_parliament__resampled_scores
    description: >-
      Each score with its bootstrap interval. One row per variation of a constant, member, session and score.

  - name: int_parliament__score_evidence
    description: >-
      The input of the bootstrap: every score as it is (variation ''), and again under each variation of a
      constant that changes it. One row per variation, member, session, score, term and unit.

  - name: int_parliament__score_items
    description: >-
      P1 to P5 broken down into items (questions, utterances and bills), for resampling. One row per member,
      session, score, term and item.

  - name: int_parliament__score_units
    description: >-
      The items of P1 to P6, summed by the unit that is resampled (a meeting, written question or bill). One
      row per member, session, score, term and unit.

  - name: int_parliament__split_halves
    description: >-
      The correlation between scores from random halves of the evidence. One row per session, house and score.

  - name: int_parliament__variations
    description: >-
      The variations of constants that band_sensitivity tries: each halved and doubled. One row per constant,
      factor and recent session that can have bands.

  - name: int_parliament__varied_amounts
    description: >-
      How much each variation of a constant changes a unit's amount. One row per variation, member, session,
      score, term and unit that it changes.

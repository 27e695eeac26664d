models:
  - name: int_debate__rubrics
    description: >-
      Each debate, merged from its records, with the rubric that it is judged by. One row per debate.

  - name: int_debate__marks
    description: >-
      Every score that a ballot should hold, null where it is missing. One row per debate, judge, side and
      criterion.

  - name: int_debate__totals
    description: >-
      The total that counts for each side of a ballot, and where it comes from. One row per debate, judge and
      side.

  - name: int_debate__missing_ballots
    description: >-
      The judges whom a rubric requires, or a message log called on, and who gave no ballot. One row per
      debate and judge.

  - name: int_debate__turn_findings
    description: Turns that are too long, out of order or missing. One row per finding.

  - name: int_debate__ballot_findings
    description: >-
      Missing ballots and scores, totals that disagree, and votes for the side with fewer points. One row per
      finding.

  - name: int_debate__results
    description: >-
      The outcome of each complete debate for each side: 1 for a win, 0.5 for a draw, 0 for a loss. One row
      per debate and named participant.

  - name: int_debate__ratings
    description: The Bradley–Terry ratings. One row per participant who met a named opponent.

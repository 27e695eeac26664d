models:
  - name: int_debate__rubrics
    description: One row per debate, merged from its records, with the rubric that it is judged by.
  - name: int_debate__marks
    description: One row per score that a ballot should hold; `score` is null where it does not.
  - name: int_debate__totals
    description: One row per ballot and side, with the total that counts and where it comes from.
  - name: int_debate__missing_ballots
    description: One row per judge whom a rubric requires, or a log called on, and who has no ballot.
  - name: int_debate__turn_findings
    description: One row per turn that is too long, out of order or missing.
  - name: int_debate__ballot_findings
    description: One row per missing ballot or score, differing total or low-point win.
  - name: int_debate__results
    description: One row per named participant and complete debate; `outcome` is 1, 0.5 or 0.
  - name: int_debate__ratings
    description: One row per participant who met a named opponent, with the Bradley-Terry fit.

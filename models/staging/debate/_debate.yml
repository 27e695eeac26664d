models:
  - name: stg_debate__ballots
    description: >-
      Each ballot's declared winner and comments, merged from its records. One row per debate and judge.

  - name: stg_debate__scores
    description: >-
      The scores, with each criterion under its standard name. One row per debate, judge, side and criterion.

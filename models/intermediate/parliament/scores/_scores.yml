models:
  - name: int_parliament__member_components
    description: >-
      The scores P1 to P5, raw and after the oral/written correction. One row per member, session and score.

  - name: int_parliament__question_scores
    description: What each question contributes to P1, P2 and P3. One row per question and score.

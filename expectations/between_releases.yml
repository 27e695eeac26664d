# How far a release may differ from the one before it. docs/guides/checks.md describes the checks.

# A table is flagged when it loses more than this share of its rows. More data never takes rows from a table of
# evidence. The limit is below one half so that losing half of the files is caught, whichever half it is.
max_row_loss: 0.4

# In a table with fewer rows than this, a correction or two would be such a loss. It is flagged only if it disappears.
min_rows: 10

# Lists of what is still to be put right. They shrink when all goes well.
may_shrink:
  - claims.disagreements
  - claims.findings
  - claims.worklist
  - debate.findings
  - feedback.findings
  - location.findings
  - parliament.unmatched_names

# A score is flagged when more than this share of its values has passed some mark, such as the old median (the
# Kolmogorov-Smirnov distance). Doubling a score moves about a quarter of them or more, and tenfold over half.
max_shift: 0.25

# In the rows that both releases have, a value has not moved unless it changed by more than this factor. A correction
# that is fitted anew would otherwise move every value of a score that takes only a few.
slack: 1.1

# The same for new rows against the old, where `is_input` says that the score comes from the files and so may come in
# a wrong unit. Another cycle may well score twice as high; a wrong unit is off by ten or a hundred. The new rows of
# a computed score are not judged: written answers, for one, are many times as specific as oral ones.
new_rows_slack: 4

# Few values differ by chance. The limit rises to the shift that two samples of one distribution exceed this rarely.
chance: 0.001

# The scores that are compared, and the columns that tell a row from one release to the next.
scores:
  claims.cases: {key: [case_id], columns: [is_gold]}
  debate.ballots: {key: [debate_id, judge_id], columns: [total_a, total_n], is_input: true}
  debate.scores: {key: [debate_id, judge_id], columns: [score], is_input: true}
  debate.speeches: {key: [debate_id], columns: [score], is_input: true}
  feedback.evaluations: {key: [evaluation_id], columns: [ai_confidence, y_confidence], is_input: true}
  location.reports: {key: [report_id], columns: [stated_rating]}
  parliament.exchanges: {key: [question_id], columns: [answer_rate, specificity, novelty, svdp]}
  # P3 and P5 are sums, which grow through a session. With the counts in the key, a member who has since asked or
  # submitted more is a new row.
  parliament.member_scores:
    key: [member_id, session, question_count, p5_item_count]
    columns: [p1, p2, p3, p4, p5, p6, total]
  parliament.responder_scores: {key: [responder_id, session, answer_count], columns: [answer_rate, specificity]}
  parliament.utterances: {key: [utterance_id], columns: [information_density]}

# The release's codes in plain words: [English, Japanese]. A code that is not here is shown as it is.
domain:
  feedback: [Feedback, フィードバック]
signal:
  is_small_deviation_signal: [Small gap, 乖離が小さい]
  is_low_volume_signal: [Few comments, コメントが少ない]
  is_no_candidate_signal: [No new candidate, 新しい候補がない]
  is_aligned_signal: [Analyst broadly agrees, 概ね沿っている]
volume:
  none: [none, なし]
  low: [low, 少]
  medium: [medium, 中]
  high: [high, 多]
candidate:
  new_rule: [New rule, 新しいルール]
  new_pattern: [New pattern, 新しいパターン]
  new_fewshot: [New worked example, 新しい評価例]
  threshold_adjustment: [Adjustment, 基準の見直し]
approval:
  pending: [Awaiting a decision, 判断待ち]
  approved: [Approved, 承認]
  needs_revision: [Needs revision, 修正が必要]
  rejected: [Rejected, 却下]
  on_hold: [On hold, 保留]
regression:
  pass: [Passed, 合格]
  fail: [Failed, 不合格]
  incomplete: [Incomplete, 不完全]
  untested: [Not rerun, 未実施]

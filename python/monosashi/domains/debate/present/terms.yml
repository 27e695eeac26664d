# The release's codes in plain words: [English, Japanese]. A code that is not here is shown as it is.
domain:
  debate: [Debate, ディベート]
page:
  debate: [Debate, 試合]
side:
  A: [Affirmative, 肯定側]
  N: [Negative, 否定側]
  draw: [Draw, 引き分け]
stage:
  opening: [Opening, 立論]
  cross_examination: [Cross-examination, 反対尋問]
  rebuttal: [Rebuttal, 反駁]
  closing: [Closing, 最終弁論]
criterion:
  logic: [Logic, 論理性と一貫性]
  evidence: [Evidence, 証拠と根拠の充実度]
  cross_examination: [Cross examination, 反対尋問の効果性]
  rebuttal: [Rebuttal, 反駁の効果性]
  closing: [Closing, 最終弁論の説得力]
debate_rule:
  over_length: [Over length, 字数超過]
  out_of_order: [Out of order, 順序違反]
  missing_turn: [Missing turn, 発言の欠落]
  missing_ballot: [Missing ballot, 判定の欠落]
  missing_score: [Missing score, 採点の欠落]
  total_mismatch: [Totals differ, 合計の不一致]
  low_point_win: [Vote for the lower total, 低得点側への投票]
debate_ground:
  points: [On points, 得点による]
  votes: [On votes, 票数による]
  chair: [By the chair’s casting vote, 主審の決定票による]
  bye: [Bye, 不戦勝]
  forfeit: [By forfeit, 相手の棄権による]
  record: [As recorded, 記録の記載による]
speech_exclusion:
  unnamed: [Speaker unknown, 話者不明]
  unscored: [No score, 採点なし]
  elimination: [Elimination round, 決勝トーナメント]
  duplicate: [Second speech, 同じ試合の2回目]

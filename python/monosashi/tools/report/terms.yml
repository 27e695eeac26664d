# The release's codes in plain words: [English, Japanese]. A code that is not here is shown as it is.
domain:
  quality: [Quality, 品質]
check_status:
  warned: [Warned, 警告]
  passed: [Passed, 合格]
  skipped: [Skipped, 対象なし]
file_status:
  read: [Read, 読み込み済み]
  partly_rejected: [Partly rejected, 一部除外]
  rejected: [Rejected, 除外]
  skipped: [Skipped, 読み飛ばし]
expectation:
  rows_kept: [Rows are kept since the release before, 前のリリースから行が減っていない]
  scores_steady: [Scores are steady since the release before, 前のリリースからスコアの分布が動いていない]
  expect_column_values_to_be_between: [Values are in range, 値が範囲内]
  expect_column_mean_to_be_between: [The mean is in range, 平均が範囲内]
  expect_table_row_count_to_be_between: [The number of rows is in range, 行数が範囲内]
  expect_column_values_to_be_in_set: [Values are known ones, 値が既知のもの]
  expect_column_values_to_match_regex: [Values have the right form, 値の形式が正しい]
  expect_column_values_to_be_unique: [No value is repeated, 値に重複がない]
  expect_compound_columns_to_be_unique: [No combination is repeated, 値の組に重複がない]
  expect_column_values_to_not_be_null: [No value is missing, 値に欠けがない]
  expect_column_values_to_be_null: [There is no value, 値が入っていない]
  expect_column_pair_values_a_to_be_greater_than_b: [The first is not below the second, 二つの値の大小が正しい]

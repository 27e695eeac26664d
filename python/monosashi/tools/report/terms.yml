# The release's codes in plain words: [English, Japanese]. A code that is not here is shown as it is.
domain:
  quality: [Quality, 品質]
check_status:
  passed: [Passed, 合格]
  warned: [Warned, 警告]
  skipped: [Skipped, 対象なし]
file_status:
  read: [Read, 読み込み済み]
  partly_rejected: [Partly rejected, 一部除外]
  rejected: [Rejected, 除外]
  skipped: [Skipped, 読み飛ばし]

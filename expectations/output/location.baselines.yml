needs: [location]
identify_by: [report_id, baseline_id]
affects: the roll-up of baselines
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs:
      column: derived_status
      value_set: [取得済み, 上位地域で代替, 地点照合が必要, 初期診断では未取得, 一部未取得, 対象外]
    description: A roll-up is one of the six acquisition states.

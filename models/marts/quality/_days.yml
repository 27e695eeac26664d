models:
  - name: days
    description: >-
      The calendar that MetricFlow needs for metrics over time: its time spine. One row per day, from the first
      year in which a speech, sheet, debate or site report is dated to the last. Empty if nothing is dated.
    time_spine:
      standard_granularity_column: date_day
    columns:
      - {name: date_day, data_type: date, granularity: day, description: The day.}

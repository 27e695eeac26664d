semantic_models:
  - name: site_reports
    label: Site reports (立地診断)
    description: Whether site reports are free of errors, and whether their evidence allows their ratings.
    model: ref('location_reports')
    defaults: {agg_time_dimension: researched_on}
    entities:
      - {name: site_report, type: primary, expr: report_id}
    dimensions:
      - {name: researched_on, type: time, type_params: {time_granularity: day}}
      - {name: business, type: categorical}
      - {name: stated_rating, type: categorical}
      - {name: derived_confidence, type: categorical}
    measures:
      - name: site_report_count
        label: Site reports
        description: Number of site reports.
        agg: count
        expr: report_id
        create_metric: true
      - name: valid_report_rate
        label: Valid reports
        description: The share of site reports that have no error, 0 to 1.
        agg: average
        expr: cast(is_valid as integer)
        create_metric: true
        config: &percent {meta: {format: .1%}}
      - name: allowed_rating_rate
        label: Allowed ratings
        description: The share of stated ratings that their report's evidence allows, 0 to 1.
        agg: average
        expr: cast(is_rating_allowed as integer)
        create_metric: true
        config: *percent

saved_queries:
  - name: location_headlines
    label: All site reports
    query_params:
      metrics: [site_report_count, valid_report_rate, allowed_rating_rate]
  - name: site_reports_by_rating
    label: By stated rating
    query_params:
      metrics: [site_report_count, valid_report_rate, allowed_rating_rate]
      group_by: ["Dimension('site_report__stated_rating')"]

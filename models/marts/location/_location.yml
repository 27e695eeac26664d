models:
  - name: location_reports
    description: >
      One row per report: its stated verdict beside the ratings and the confidence that its evidence allows.
      A rating is no probability of success.
    data_tests:
      - same_row_count:
          name: location_reports_are_all_audited
          arguments: {other: "source('location', 'location_reports')"}
    columns:
      - name: report_id
        data_type: varchar
        description: As given, else the research date and a digest of address and business.
        data_tests: [unique]
      - {name: address, data_type: varchar, description: The site.}
      - {name: business, data_type: varchar, description: The kind of business that it is rated for.}
      - {name: researched_on, data_type: date, description: The report's `research_date`.}
      - {name: stated_rating, data_type: integer, description: "The author's rating, 1 to 5; null if there is none."}
      - {name: stated_label, data_type: varchar, description: The author's label; null if there is none.}
      - {name: allowed_ratings, data_type: "integer[]", description: The ratings whose gate is met; empty without a basis.}
      - {name: min_allowed_rating, data_type: integer, description: The lowest of them; null if none is allowed.}
      - {name: max_allowed_rating, data_type: integer, description: The highest of them; null if none is allowed.}
      - {name: is_rating_allowed, data_type: boolean, description: Whether the stated one is among them; null without one.}
      - {name: stated_confidence, data_type: varchar, description: "The author's `high`, `medium` or `low`; null if none."}
      - name: derived_confidence
        data_type: varchar
        description: >
          The first level of location_confidence_levels that the evidence meets; null with the address
          unresolved or the web unavailable.
      - {name: is_valid, data_type: boolean, description: Whether it has no finding of severity `error`.}
      - {name: error_count, data_type: bigint, description: Its errors in location.findings.}
      - {name: hint_count, data_type: bigint, description: Its hints in location.findings.}
      - {name: supported_axis_count, data_type: bigint, description: Axes that are confirmed or estimated.}
      - {name: supported_strength_count, data_type: bigint, description: Strengths that are confirmed or estimated.}
      - {name: supported_concern_count, data_type: bigint, description: Concerns that are confirmed or estimated.}
      - {name: blocker_count, data_type: bigint, description: Confirmed blockers with a registered source that is not tier 5.}
      - {name: conflict_count, data_type: bigint, description: "Conflicts, of any status."}
      - {name: critical_unknown_count, data_type: bigint, description: "Critical unknowns, of any status."}
      - {name: source_count, data_type: bigint, description: Entries of `sources`.}
      - {name: is_address_resolved, data_type: boolean, description: True unless the report says otherwise.}
      - {name: is_web_available, data_type: boolean, description: True unless the report says otherwise.}
      - &other_fields {name: other_fields, data_type: varchar, description: Its keys that are not judged as JSON; null if none.}
      - &path {name: path, data_type: varchar, description: "The report's file, as in quality.files."}
      - &place {name: place, data_type: varchar, description: The report's line or index in that file.}

  - name: location_gates
    description: One row per report and rating, with what keeps the report from that rating.
    columns:
      - &report_id {name: report_id, data_type: varchar, description: "The report, as in location.reports."}
      - {name: rating, data_type: integer, description: From 1 to 5.}
      - {name: label, data_type: varchar, description: The rating's label.}
      - {name: is_allowed, data_type: boolean, description: Whether every condition of location_ratings is met.}
      - {name: unmet_conditions, data_type: varchar, description: All that are not; null if the rating is allowed.}

  - name: location_statements
    description: One row per axis, strength, concern, blocker, conflict and critical unknown.
    data_tests:
      - unique_key:
          name: location_statements_key
          arguments: {columns: [report_id, subject]}
    columns:
      - *report_id
      - &subject
        name: subject
        data_type: varchar
        description: "Where it stands in the report: `R2`, `strengths[0]`, `D1.metrics[0]`, `sources[0]`."
      - name: kind
        data_type: varchar
        description: "`axis`, `strength`, `concern`, `blocker`, `conflict` or `critical_unknown`."
      - &title {name: title, data_type: varchar, description: As written; null if not given.}
      - {name: detail, data_type: varchar, description: "An item's detail or an axis's finding; null if not given."}
      - &meaning {name: meaning, data_type: varchar, description: What an axis means for the verdict; null if not given.}
      - &status {name: status, data_type: varchar, description: Its evidence status; null only on a conflict or an unknown.}
      - &status_label {name: status_label, data_type: varchar, description: That status in Japanese.}
      - &is_supported {name: is_supported, data_type: boolean, description: Whether it is confirmed or estimated.}
      - name: is_counted
        data_type: boolean
        description: >
          Whether the gate counts it: any conflict or unknown, a confirmed blocker with a registered source
          that is not tier 5, and anything else that is supported.
      - &source_ids {name: source_ids, data_type: "varchar[]", description: "The sources it cites, registered or not."}

  - name: location_axes
    description: One row per research axis that a report gives.
    columns:
      - *report_id
      - {name: axis_id, data_type: varchar, description: R1 to R8.}
      - *title
      - {name: status, data_type: varchar, description: Its evidence status.}
      - *status_label
      - *is_supported
      - {name: is_key, data_type: boolean, description: Whether ratings 4 and 5 need it to be supported.}
      - {name: finding, data_type: varchar, description: What was found; null if not given.}
      - *meaning
      - *source_ids

  - name: location_baselines
    description: One row per baseline that a report gives, with the pessimistic roll-up of its metrics.
    data_tests:
      - unique_key:
          name: location_baselines_key
          arguments: {columns: [report_id, baseline_id]}
    columns:
      - *report_id
      - &baseline_id {name: baseline_id, data_type: varchar, description: D1 to D4.}
      - *title
      - {name: stated_status, data_type: varchar, description: The author's `acquisition_status`; null if not given.}
      - name: derived_status
        data_type: varchar
        description: >
          The first that applies of 地点照合が必要, 一部未取得 (some obtained and some not), 初期診断では未取得,
          上位地域で代替, 取得済み and 対象外; null with no metrics.
      - {name: metric_count, data_type: bigint, description: "Its metrics, 対象外 included."}
      - *other_fields

  - name: location_metrics
    description: One row per metric of a baseline.
    data_tests:
      - same_row_count:
          name: location_metrics_are_all_kept
          arguments: {other: "source('location', 'location_metrics')"}
    columns:
      - *report_id
      - *subject
      - *baseline_id
      - {name: name, data_type: varchar, description: What is measured.}
      - {name: display_value, data_type: varchar, description: The figure as shown; null if not given.}
      - {name: numeric_value, data_type: double, description: "The figure as a number; null if not given, never 0 for that."}
      - {name: unit, data_type: varchar, description: Its unit; null if not given.}
      - &as_of {name: as_of, data_type: varchar, description: "When the information is from, as written; null if not given."}
      - {name: period_starts_on, data_type: date, description: The first day that `as_of` covers; null if it names no date.}
      - {name: period_ends_on, data_type: date, description: The last day that `as_of` covers; null if it names no date.}
      - {name: geography, data_type: varchar, description: The area it covers; null if not given.}
      - {name: acquisition_status, data_type: varchar, description: As written.}
      - {name: is_obtained, data_type: boolean, description: "Whether there is a figure, the site's own or a wider area's."}
      - {name: next_step, data_type: varchar, description: How to get the site's own figure; null if nothing is lacking.}
      - *source_ids

  - name: location_sources
    description: One row per entry of a report's register of sources.
    columns:
      - *report_id
      - {name: source_index, data_type: integer, description: "Its position, from 0."}
      - {name: source_id, data_type: varchar, description: "As written, so possibly repeated; null if not given."}
      - *title
      - {name: url, data_type: varchar, description: As written; null if not given.}
      - {name: publisher, data_type: varchar, description: As written; null if not given.}
      - {name: checked_text, data_type: varchar, description: "`checked_at` as written; null if not given."}
      - {name: checked_on, data_type: date, description: The day the page was opened; null if that text names no day.}
      - *as_of
      - {name: supports, data_type: "varchar[]", description: The axes and baselines that it is said to support.}
      - {name: tier, data_type: integer, description: From 1 (government) to 5 (portals and reviews); null if not given.}
      - {name: can_carry_blocker, data_type: boolean, description: "False for tier 5, and for a source with no URL, title or publisher."}
      - {name: is_search_page, data_type: boolean, description: The URL is a search engine's result page.}

  - name: location_findings
    description: One row per broken rule or hint. A report gets all of its findings at once.
    data_tests:
      - holds:
          name: location_findings_have_a_severity_and_a_message
          arguments: {expression: severity is not null and message is not null}
    columns:
      - *report_id
      - {name: rule, data_type: varchar, description: A rule of the seed location_rules.}
      - *subject
      - {name: severity, data_type: varchar, description: "`error` makes the report invalid; `hint` does not."}
      - {name: message, data_type: varchar, description: What is wrong.}
      - *path
      - *place

  - name: location_checklist
    description: >
      One row per statement and question that only a reader can answer: about each supported statement,
      blocker, obtained figure, source and conflict, and the next step for whatever was not obtained.
    columns:
      - *report_id
      - *subject
      - {name: question_number, data_type: integer, description: The order in which to ask.}
      - {name: question_id, data_type: varchar, description: A row of the seed location_questions.}
      - {name: question, data_type: varchar, description: What to check.}
      - name: next_step
        data_type: varchar
        description: "`statistics_table`, `gis_match`, `documents` or `site_visit`; null on a check of what was obtained."
      - {name: kind, data_type: varchar, description: "A kind of location.statements, `metric` or `source`."}
      - {name: statement, data_type: varchar, description: The report's own words.}
      - {name: status, data_type: varchar, description: Its evidence or acquisition status; null where it has none.}
      - *source_ids

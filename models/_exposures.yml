exposures:
  - name: report
    label: The HTML report
    type: dashboard
    owner: &owner {name: Monosashi}
    description: "`monosashi report`: an offline site from each score down to its sentences."
    depends_on:
      - ref('cases')
      - ref('claims')
      - ref('evidence')
      - ref('claims_agreement')
      - ref('claims_disagreements')
      - ref('claims_findings')
      - ref('claims_reviews')
      - ref('claims_sources')
      - ref('claims_summary')
      - ref('worklist')
      - ref('agreement')
      - ref('ballots')
      - ref('debates')
      - ref('debate_findings')
      - ref('debate_speeches')
      - ref('speaker_standings')
      - ref('judges')
      - ref('scores')
      - ref('standings')
      - ref('turns')
      - ref('cycles')
      - ref('evaluations')
      - ref('convergence')
      - ref('ratings')
      - ref('feedback_findings')
      - ref('kb_candidate_sources')
      - ref('kb_candidates')
      - ref('kb_versions')
      - ref('regression_claims')
      - ref('regressions')
      - ref('sheets')
      - ref('feedback_summary')
      - ref('location_charts')
      - ref('location_checklist')
      - ref('location_findings')
      - ref('location_gates')
      - ref('location_metrics')
      - ref('location_reports')
      - ref('location_sources')
      - ref('location_statements')
      - ref('answer_elements')
      - ref('answers')
      - ref('axis_positions')
      - ref('axis_sentences')
      - ref('axis_shifts')
      - ref('bill_credits')
      - ref('bills')
      - ref('commitments')
      - ref('coverage')
      - ref('exchanges')
      - ref('factions')
      - ref('facts')
      - ref('indicator_observations')
      - ref('member_scores')
      - ref('member_bills')
      - ref('member_term_scores')
      - ref('members')
      - ref('modality_factors')
      - ref('motions')
      - ref('opinion_field_cells')
      - ref('opinion_fields')
      - ref('opinion_topics')
      - ref('outcome_shares')
      - ref('precedents')
      - ref('request_subjects')
      - ref('requests')
      - ref('responses')
      - ref('side_gaps')
      - ref('subjects')
      - ref('term_reliability')
      - ref('responder_scores')
      - ref('score_intervals')
      - ref('score_reliability')
      - ref('utterances')
      - ref('files')
      - ref('parameters')
      - ref('rejects')

  - name: notebook
    label: The example notebook
    type: notebook
    owner: *owner
    description: "docs/tour.ipynb, through `monosashi.connect`: one question per domain."
    depends_on:
      - ref('member_scores')
      - ref('score_intervals')
      - ref('responder_scores')
      - ref('answers')
      - ref('worklist')
      - ref('cycles')
      - ref('judges')
      - ref('files')
      - ref('location_reports')
      - ref('location_gates')

  - name: dashboard
    label: The Superset dashboard
    type: dashboard
    owner: *owner
    description: "`monosashi dashboard`: every metric, and a chart for each saved query."
    depends_on:
      - ref('cases')
      - ref('debates')
      - ref('evaluations')
      - ref('cycles')
      - ref('regressions')
      - ref('location_reports')
      - ref('questions')
      - ref('responses')

  - name: bi_tools
    label: BI tools
    type: dashboard
    owner: *owner
    description: The DuckDB CLI and other SQL tools. They can read any mart; these are the ones to start from.
    depends_on: &headline_tables
      - ref('member_scores')
      - ref('score_intervals')
      - ref('member_term_scores')
      - ref('responder_scores')
      - ref('ministry_scores')
      - ref('commitments')
      - ref('opinion_fields')
      - ref('cases')
      - ref('cycles')
      - ref('regressions')
      - ref('debates')
      - ref('standings')
      - ref('location_reports')

  - name: exports
    label: Exports
    type: application
    owner: *owner
    description: "`monosashi export`: CSV, XLSX or Parquet. It takes any mart; these are the ones to start from."
    depends_on: *headline_tables

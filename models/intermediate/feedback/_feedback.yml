models:
  - {name: int_feedback__run_links, description: One row per sheet that answers exactly one structured.json.}
  - name: int_feedback__agreement
    description: Agreement and volume per sheet, per cycle (ticker null) and over all (cycle null too).
  - {name: int_feedback__comment_texts, description: "One row per comment to group, numbered from the earliest."}
  - name: int_feedback__comment_groups
    description: One row per comment, with its group by meaning after the user's corrections.
  - {name: int_feedback__recurring_points, description: "New rules and patterns, as of each cycle that adds to them."}
  - {name: int_feedback__rule_gaps, description: "Threshold adjustments, as of each cycle that changes them."}
  - {name: int_feedback__kb3_examples, description: "The KB3 examples, with the versions that hold them."}
  - {name: int_feedback__peer_ratings, description: The two sets of ratings that decide on a new worked example.}
  - {name: int_feedback__new_industries, description: "New worked examples, in each cycle in which they qualify."}
  - {name: int_feedback__decisions, description: "Every value that Y gave for a candidate, and whether it stands."}
  - {name: int_feedback__comparisons, description: "A version beside the baseline, per ticker and as a whole."}
  - {name: int_feedback__sheet_findings, description: Findings about a sheet or one of its claims.}
  - {name: int_feedback__decision_findings, description: Findings about decisions and corrections to the grouping.}

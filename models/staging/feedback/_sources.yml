sources:
  - name: feedback
    schema: raw
    description: What the readers found in feedback/. Versions are spelt `v1.2.0` and tickers in capitals.
    tables:
      - {name: feedback_evaluations, description: "One row per ticker, cycle and claim, with its sheet's fields."}
      - {name: feedback_ai_claims, description: One row per claim of a structured.json.}
      - {name: feedback_reruns, description: "One row per KB version, ticker and claim of regression/."}
      - {name: feedback_kb_versions, description: One row per entry of the history in kb_version.json.}
      - {name: feedback_kb_changes, description: One row per change that an entry lists.}
      - {name: feedback_decisions, description: "One row per file, candidate and field that Y can fill in."}
      - {name: feedback_kb3_examples, description: One row per listed KB3 example.}
      - {name: feedback_comment_groups, description: One row per correction to the grouping.}

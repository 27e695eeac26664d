sources:
  - name: debate
    schema: raw
    description: The accepted records of debate/.
    tables:
      - {name: debate_debates, description: "One row per JSON debate, message log or row of a score sheet."}
      - {name: debate_turns, description: One row per turn.}
      - {name: debate_ballots, description: "One row per ballot of a JSON debate or log, and per row of a sheet."}
      - {name: debate_scores, description: One row per score as written; null only where a log's is unreadable.}
      - {name: debate_totals, description: "One row per side of a log's ballot, with the totals that it states."}

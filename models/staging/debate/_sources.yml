sources:
  - name: debate
    schema: raw
    description: The accepted records from the data folder's debate/.
    tables:
      - {name: debate_debates, description: "One row per JSON debate, message log or row of a score sheet."}
      - {name: debate_turns, description: One row per turn of a debate.}
      - name: debate_ballots
        description: One row per ballot of a JSON debate or message log, and per row of a score sheet.
      - name: debate_scores
        description: One row per score that a judge wrote. It is null only if a message log's is unreadable.
      - name: debate_totals
        description: One row per side on a message log's ballot, with the totals that the ballot states.

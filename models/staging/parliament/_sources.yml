sources:
  - name: parliament
    description: >-
      The accepted minutes, written questions, rosters and labels from the data folder's parliament/.
    schema: raw
    tables:
      - name: speeches
        identifier: parliament_speeches
        description: One row per speech in the minutes. A meeting's front matter is left out.
        config: {meta: {sliced_by: meeting_id}}
      - name: written_questions
        identifier: parliament_written_questions
        description: >-
          One row per input record of a written question (質問主意書). The house's own question page and answer
          page are a row each.
        config: {meta: {sliced_by: document_id}}
      - {name: seats, identifier: parliament_seats, description: One row per member on a dated roster.}
      - name: labels
        identifier: parliament_labels
        description: One row per label, which overrides something that would be inferred.
        config: {meta: {sliced_by: item_id}}

sources:
  - name: parliament
    schema: raw
    tables:
      - name: speeches
        identifier: parliament_speeches
        description: One row per speech, front matter left out.
        config: {meta: {sliced_by: meeting_id}}
      - name: written_questions
        identifier: parliament_written_questions
        description: One row per plain record of a written question, and one per question page or answer page.
        config: {meta: {sliced_by: document_id}}
      - {name: seats, identifier: parliament_seats, description: One row per member on a dated roster.}
      - name: labels
        identifier: parliament_labels
        description: One row per user's correction.
        config: {meta: {sliced_by: item_id}}

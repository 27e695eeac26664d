sources:
  - name: legislation
    schema: raw
    tables:
      - {name: bills, identifier: parliament_bills, description: One row per report of a bill's state in a session.}
      - {name: amendments, identifier: parliament_amendments, description: One row per amendment.}

sources:
  - name: legislation
    description: The accepted records of bills and amendments from the data folder's parliament/.
    schema: raw
    tables:
      - {name: bills, identifier: parliament_bills, description: One row per report of a bill's state in a session.}
      - name: amendments
        identifier: parliament_amendments
        description: One row per amendment (修正案), with its text before and after.

sources:
  - name: macro
    description: The economic and social indicators from the data folder's parliament/macro.
    schema: raw
    tables:
      - name: observations
        identifier: parliament_observations
        description: One row per value of an indicator's series for a period.

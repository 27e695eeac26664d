sources:
  - name: macro
    schema: raw
    tables:
      - {name: observations, identifier: parliament_observations, description: One row per value of a series.}

sources:
  - name: location
    schema: raw
    description: The accepted reports of location/.
    tables:
      - {name: location_reports, description: One row per report.}
      - {name: location_statements, description: "One row per axis, strength, concern and risk."}
      - {name: location_baselines, description: One row per baseline of a report.}
      - {name: location_metrics, description: One row per metric of a baseline.}
      - {name: location_sources, description: One row per registered source of a report.}

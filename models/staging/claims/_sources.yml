sources:
  - name: claims
    schema: raw
    description: The accepted cases from the data folder's claims/.
    tables:
      - {name: claims_cases, description: One row per case (事例).}
      - name: claims_sources
        description: One row per entry in a case's list of sources, null entries included.
      - {name: claims_claims, description: One row per claim (主張) of a case.}
      - {name: claims_evidence, description: One row per link from a claim to its evidence.}
      - {name: claims_labels, description: One row per claim for which a label suggests a type.}

seeds:
  - name: claims_parameters
    description: The single constants of the claims domain.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: claims_claim_types
    description: The weakest evidence that verifies each type of claim; blank where none does.
    config:
      column_types: {claim_type: varchar, min_strength: integer, description: varchar}
      meta:
        optional: [min_strength]
        ranges: {min_strength: [1, 3]}

  - name: claims_evidence_types
    description: The types of evidence by strength. Any type above 0 must name its source.
    config:
      column_types: {evidence_type: varchar, strength: integer, description: varchar}
      meta:
        ranges: {strength: [0, 3]}

  - name: claims_core_roles
    description: The roles of core claims, and which of them a strictly Gold case must fill.
    config:
      column_types: {core_role: varchar, is_required: boolean, description: varchar}

  - name: claims_wordings
    description: Phrases that make it doubtful that a claim tagged as a fact is one.
    config:
      column_types: {phrase: varchar, position: varchar, suggested_type: varchar, description: varchar}
      meta:
        is_open: true
        choices:
          position: [end, anywhere]
          suggested_type: [inference, evaluation, opinion]

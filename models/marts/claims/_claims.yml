models:
  - name: cases
    description: >
      One row per case. It is Gold when it has a core claim, every core claim is verified, no claim
      contradicts a core claim, and no core claim rests on its subject's own word.
    data_tests:
      - same_row_count:
          name: claims_cases_are_all_judged
          arguments: {other: "source('claims', 'claims_cases')"}
    columns:
      - name: case_id
        data_type: varchar
        description: The first of `case_id`, `id` and `transition_id` that the case gives.
        data_tests: [unique]
      - &target_name {name: target_name, data_type: varchar, description: Whom the case is about; null if not given.}
      - &outcome {name: outcome, data_type: varchar, description: "How it ended, as written; null if not given."}
      - &tier {name: assigned_tier, data_type: varchar, description: The editors' own tier; null if not given.}
      - &is_gold {name: is_gold, data_type: boolean, description: "The Gold rule, which trusts the tagger's flags."}
      - &gold_reason
        name: gold_reason
        data_type: varchar
        description: >
          The first that holds of `no_core_claims`, `unverified_core_claims: N`, `contradicting_claims: N`,
          `coi_self_core_claims: N` and `all_conditions_met`.
      - {name: is_gold_strict, data_type: boolean, description: "Gold, and without a blocking finding."}
      - {name: claim_count, data_type: bigint, description: All claims; 0 for a case that is not tagged yet.}
      - {name: verified_claim_count, data_type: bigint, description: "Claims marked verified, core or not."}
      - {name: core_claim_count, data_type: bigint, description: Claims with `is_core`.}
      - {name: unverified_core_claim_count, data_type: bigint, description: Core claims not marked verified.}
      - {name: contradicting_claim_count, data_type: bigint, description: Claims with `contradicts_core`.}
      - {name: coi_self_core_claim_count, data_type: bigint, description: Core claims whose `coi` is `self`.}
      - {name: finding_count, data_type: bigint, description: "Rows in claims.findings, hints included."}
      - {name: blocking_finding_count, data_type: bigint, description: Findings that rule out strict Gold.}
      - {name: source_count, data_type: integer, description: "Entries of `sources`, nulls included."}
      - &other_fields {name: other_fields, data_type: varchar, description: Its other fields as JSON; null if none.}
      - &path {name: path, data_type: varchar, description: "The case's file, as in quality.files."}
      - &place {name: place, data_type: varchar, description: The case's line or index in that file.}

  - name: claims
    description: One row per claim, as tagged, with whether its evidence bears it out.
    data_tests:
      - unique_key:
          name: claims_claims_key
          arguments: {columns: [case_id, claim_id]}
    columns:
      - &case_id {name: case_id, data_type: varchar, description: "The case, as in claims.cases."}
      - &claim_id {name: claim_id, data_type: varchar, description: "The claim's id, unique within its case."}
      - {name: claim_index, data_type: integer, description: "Its position in the case, from 0."}
      - {name: claim_text, data_type: varchar, description: What it says.}
      - {name: claim_type, data_type: varchar, description: "`verifiable_fact`, `inference`, `evaluation` or `opinion`."}
      - {name: is_core, data_type: boolean, description: Whether the case is judged by it.}
      - {name: core_role, data_type: varchar, description: The role written on the claim; null if none.}
      - name: core_roles
        data_type: varchar[]
        description: That role and those from `core_claims_summary`. They count only on a core claim.
      - {name: is_verified, data_type: boolean, description: The tagger's `verified`.}
      - {name: contradicts_core, data_type: boolean, description: The tagger's flag of that name.}
      - {name: contradictions, data_type: "varchar[]", description: "The claim ids it lists, sorted."}
      - {name: coi, data_type: varchar, description: Its conflict of interest; null if not given.}
      - {name: evidence_count, data_type: bigint, description: Its rows in claims.evidence.}
      - {name: needed_evidence, data_type: varchar, description: The evidence types that verify it; null if none can.}
      - name: is_evidence_sufficient
        data_type: boolean
        description: Whether a verified link has such a type; null for a claim that cannot be verified.
      - *other_fields
      - *path
      - *place
      - {name: suggested_type, data_type: varchar, description: "The type that claims/labels suggests, which is only a hint; null if none."}
      - {name: suggested_by, data_type: varchar, description: Who or what suggests it; null if none.}

  - name: evidence
    description: One row per link from a claim to a source.
    data_tests:
      - same_row_count:
          name: claims_evidence_is_all_kept
          arguments: {other: "source('claims', 'claims_evidence')"}
    columns:
      - *case_id
      - *claim_id
      - {name: evidence_index, data_type: integer, description: "Its position in the claim's evidence, from 0."}
      - {name: source_index, data_type: integer, description: "The source's position, from 0; null if not given."}
      - {name: url, data_type: varchar, description: That source's URL; null if the link leads to none.}
      - {name: evidence_type, data_type: varchar, description: As tagged; null if not given.}
      - {name: strength, data_type: integer, description: "3 primary, 2 secondary, 1 tertiary, else 0; null without a type."}
      - {name: is_verified, data_type: boolean, description: The tagger's `verified` on this link.}
      - {name: is_dangling, data_type: boolean, description: "It has an index or a source's type, but no URL."}
      - {name: is_search_page, data_type: boolean, description: The URL is a search engine's result page.}
      - {name: excerpt, data_type: varchar, description: The quoted passage; null if not given.}
      - {name: source_fields, data_type: varchar, description: "The source's fields beside `url`, and a `url` that is not just a URL, as JSON; null if none."}

  - name: claims_findings
    description: One row per fault that the tagger's flags do not show, or hint about a claim's type.
    columns:
      - *case_id
      - &claim_or_case {name: claim_id, data_type: varchar, description: The claim; null for the case as a whole.}
      - name: rule
        data_type: varchar
        description: >
          `missing_core_role`, `unverifiable_core_claim`, `insufficient_evidence`, `dangling_source`,
          `search_page_source`, `unflagged_contradiction`, `dangling_contradiction`, `doubtful_claim_type` or
          `suggested_claim_type`.
      - {name: severity, data_type: varchar, description: "`hint` for the two rules on a claim's type, else `error`."}
      - {name: is_blocking, data_type: boolean, description: An error that touches a core claim or the case.}
      - &message {name: message, data_type: varchar, description: "What is wrong, and what to do."}
      - *path
      - *place

  - name: worklist
    description: >
      One row per step that a case needs to become Gold, and then strictly Gold. Cases nearest to Gold come
      first, cases with no core claim after them, and Gold cases that only lack strictness last.
    columns:
      - {name: case_rank, data_type: bigint, description: "The case's turn, from 1."}
      - *case_id
      - {name: step_number, data_type: bigint, description: "From 1 within the case, steps for Gold first."}
      - *claim_or_case
      - {name: needed_for, data_type: varchar, description: "`gold`, or `gold_strict` if only that needs it."}
      - {name: rule, data_type: varchar, description: "The Gold reason without its count, or the finding's rule."}
      - *message
      - {name: gold_step_count, data_type: bigint, description: The case's steps to Gold; 0 if it is Gold.}
      - {name: step_count, data_type: bigint, description: All of the case's steps.}
      - *target_name
      - *path
      - *place

  - name: pilot_sample
    description: >
      One row per case of a repeatable sample to tag first. A stratum is an outcome and a tier. Each gets one
      case, and the rest are shared in proportion to size. Tagging a case does not change the sample.
    columns:
      - {name: sample_rank, data_type: bigint, description: "Order of drawing, from 1."}
      - *case_id
      - *target_name
      - *outcome
      - *tier
      - {name: is_tagged, data_type: boolean, description: Whether the case has claims already.}
      - *gold_reason
      - {name: stratum_case_count, data_type: bigint, description: All cases of its stratum.}
      - {name: stratum_sample_count, data_type: bigint, description: Sampled cases of its stratum.}
      - *path
      - *place

  - name: claims_summary
    description: One row per Gold reason that occurs.
    columns:
      - {name: reason, data_type: varchar, description: "`gold_reason` without its count."}
      - *is_gold
      - {name: case_count, data_type: bigint, description: Cases with this reason.}
      - {name: case_share, data_type: double, description: "Their share of all cases, from 0 to 1."}
      - {name: strict_case_count, data_type: bigint, description: Those of them that are strictly Gold.}
      - {name: untagged_case_count, data_type: bigint, description: Those of them that have no claims.}

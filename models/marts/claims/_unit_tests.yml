unit_tests:
  - name: claims_reason_is_the_first_line_that_holds
    model: cases
    given:
      - input: source('claims', 'claims_cases')
        rows: [{case_id: bare}, {case_id: both}, {case_id: gold}, {case_id: strict}]
      - {input: ref('claims'), rows: []}
      - input: ref('int_claims__gold_blockers')
        rows:
          - {case_id: bare, precedence: 1, rule: no_core_claims}
          - {case_id: bare, precedence: 3, rule: contradicting_claims}
          - {case_id: both, precedence: 4, rule: coi_self_core_claims}
          - {case_id: both, precedence: 3, rule: contradicting_claims}
          - {case_id: both, precedence: 3, rule: contradicting_claims}
      - input: ref('claims_findings')
        rows: [{case_id: gold, is_blocking: true}, {case_id: strict, is_blocking: false}]
    expect:
      rows:
        - {case_id: bare, is_gold: false, gold_reason: no_core_claims, is_gold_strict: false}
        - {case_id: both, is_gold: false, gold_reason: "contradicting_claims: 2", is_gold_strict: false}
        - {case_id: gold, is_gold: true, gold_reason: all_conditions_met, is_gold_strict: false}
        - {case_id: strict, is_gold: true, gold_reason: all_conditions_met, is_gold_strict: true}

  - name: claims_sample_gives_each_stratum_one_and_shares_the_rest
    description: >
      Five from strata of 7, 3 and 1. After one each, the divisors are 3/7, 5/7 and 3/3, so the largest
      stratum takes both that are left.
    model: pilot_sample
    given:
      - input: ref('claims_parameters')
        rows: [{name: pilot_sample_size, value: 5}, {name: pilot_sample_seed, value: 0}]
      - input: ref('cases')
        format: sql
        rows: >
          select 'k' || i as case_id, if(i < 10, 'won', null) as outcome, if(i < 7, '1', '2') as assigned_tier,
            '' as target_name, 0 as claim_count, '' as gold_reason, '' as path, '' as place
          from range(11) as numbers (i)
    expect:
      rows:
        - {sample_rank: 1, stratum_case_count: 7, stratum_sample_count: 3}
        - {sample_rank: 2, stratum_case_count: 3, stratum_sample_count: 1}
        - {sample_rank: 3, stratum_case_count: 1, stratum_sample_count: 1}
        - {sample_rank: 4, stratum_case_count: 7, stratum_sample_count: 3}
        - {sample_rank: 5, stratum_case_count: 7, stratum_sample_count: 3}

  - name: claims_summary_merges_the_counts_of_a_reason
    model: claims_summary
    given:
      - input: ref('cases')
        rows:
          - {gold_reason: "unverified_core_claims: 1", is_gold: false}
          - {gold_reason: "unverified_core_claims: 1", is_gold: false}
          - {gold_reason: "unverified_core_claims: 2", is_gold: false}
          - {gold_reason: all_conditions_met, is_gold: true, is_gold_strict: true}
    expect:
      rows:
        - {reason: unverified_core_claims, case_count: 3, case_share: 0.75, strict_case_count: 0}
        - {reason: all_conditions_met, case_count: 1, case_share: 0.25, strict_case_count: 1}

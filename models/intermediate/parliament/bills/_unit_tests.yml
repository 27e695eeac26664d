unit_tests:
  # Three submitters share 2 + 1 + 1. A lead with six unnamed others gets 2/8, and nobody the rest.
  - name: the_lead_counts_twice
    model: int_parliament__submitters
    given:
      - {input: ref('bills_parameters'), rows: [{name: lead_share, value: 2}]}
      - input: ref('bills')
        rows:
          - {bill_id: listed, submitters: a; b; c, submitter_count: 3}
          - {bill_id: unlisted, submitters: a, submitter_count: 7}
          - {bill_id: cabinet}
      - {input: ref('amendments'), rows: [{amendment_id: x, submitters: b, submitter_count: 1}]}
    expect:
      rows:
        - {mention_id: listed/1, name: a, contribution_ratio: 0.5}
        - {mention_id: listed/2, name: b, contribution_ratio: 0.25}
        - {mention_id: listed/3, name: c, contribution_ratio: 0.25}
        - {mention_id: unlisted/1, name: a, contribution_ratio: 0.25}
        - {mention_id: amendment-x/1, name: b, contribution_ratio: 1}

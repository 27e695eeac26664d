raw.claims_cases:
  - update raw.claims_cases set case_id = if(outcome = 'Success', 'same', null)
raw.claims_claims:
  - update raw.claims_claims set claim_id = 'same', is_core = null, is_verified = null, contradicts_core = null
claims.cases:
  - delete from claims.cases
  - "update claims.cases set gold_reason = 'contradicting_claims: 0', is_gold_strict = true, core_claim_count = 21"
claims.summary:
  - delete from claims.summary where is_gold

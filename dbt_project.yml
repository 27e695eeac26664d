name: monosashi
profile: monosashi
require-dbt-version: ">=1.11.0"

test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  skip_nodes_if_on_run_start_fails: true

on-run-start: "{{ monosashi.land_data() }}"
on-run-end: "{{ monosashi.record_results(results) }}"

models:
  monosashi:
    +materialized: table
    staging:
      +schema: staging
      +materialized: view
      debate: {+tags: debate}
      feedback: {+tags: feedback}
      parliament: {+tags: parliament}
    intermediate:
      +schema: intermediate
      claims: {+tags: claims}
      debate: {+tags: debate}
      feedback: {+tags: feedback}
      location: {+tags: location}
      parliament: {+tags: parliament}
    marts:
      +contract: {enforced: true}
      claims: {+tags: claims}
      debate: {+tags: debate}
      feedback: {+tags: feedback}
      location: {+tags: location}
      parliament: {+tags: parliament}
      quality: {+tags: quality}

seeds:
  monosashi:
    +schema: seeds
    # Recreated on every run, so that a working file survives a change of a seed's columns.
    +full_refresh: true
    +post-hook: "{{ apply_overrides(this) }}"
    claims: {+tags: claims}
    debate: {+tags: debate}
    feedback: {+tags: feedback}
    location: {+tags: location}
    parliament: {+tags: parliament}

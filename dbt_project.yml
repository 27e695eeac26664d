name: monosashi
profile: monosashi
require-dbt-version: ">=1.11.0"

test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false

# `monosashi build` runs only what is out of date. After a run of plain dbt it can no longer tell what that is.
on-run-start: drop table if exists landing.built_from

models:
  monosashi:
    +materialized: table
    staging:
      +schema: staging
      +materialized: view
    intermediate:
      +schema: intermediate
    marts:
      +contract: {enforced: true}

seeds:
  monosashi:
    +schema: seeds
    # Recreated on every run, so that a working file survives a change of a seed's columns.
    +full_refresh: true
    +post-hook: "{{ apply_overrides(this) }}"

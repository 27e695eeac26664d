# Your own models, built and published with Monosashi's. Those in models/marts/SCHEMA/ are published.
name: team
profile: monosashi

flags:
  send_anonymous_usage_stats: false
  # Without it, dbt would go on after bad input.
  skip_nodes_if_on_run_start_fails: true

models:
  team:
    +materialized: table

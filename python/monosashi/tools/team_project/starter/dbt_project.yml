# Your own models, built and published with Monosashi's. Those in models/marts/SCHEMA/ are published.
name: team
profile: monosashi

flags:
  send_anonymous_usage_stats: false
  # Without it, dbt would go on after bad input.
  skip_nodes_if_on_run_start_fails: true
  # Without it, a model or seed of yours would take the place of Monosashi's own of the same name.
  require_ref_searches_node_package_before_root: true

models:
  team:
    +materialized: table

seeds:
  # Without it, dbt would load an edited file into the old columns, in their old order and types.
  +full_refresh: true

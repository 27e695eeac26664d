# dbt works in a file of its own, so a reader of the release never blocks a build.
monosashi:
  target: local
  outputs:
    local:
      type: duckdb
      path: "{{ env_var('MONOSASHI_OUT', 'warehouse') }}/work/monosashi_work.duckdb"
      # One model at a time: DuckDB and the text path each use every core already.
      threads: 1
      settings:
        # DuckDB spills to disk beyond this; the language model needs room beside it.
        memory_limit: "{{ env_var('MONOSASHI_DUCKDB_MEMORY', '1500MB') }}"

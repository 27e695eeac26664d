# dbt works in a file of its own, so a reader of the release never blocks a build.
monosashi:
  target: local
  outputs:
    local:
      type: duckdb
      # Only an attached file takes a row group size. build/workspace.py reads that and the settings from here.
      path: ":memory:"
      database: monosashi_work
      attach:
        - path: "{{ env_var('MONOSASHI_OUT', '') or 'warehouse' }}/work/monosashi_work.duckdb"
          alias: monosashi_work
          # DuckDB gives a row group to one core, and rewrites it whole. With its default, one holds 300 MB of speeches.
          options: {row_group_size: 16384}
      # It lands the data before a run, and records afterwards what was built.
      plugins:
        - module: monosashi.build.dbt.plugin
      config_options:
        temp_directory: "{{ env_var('MONOSASHI_OUT', '') or 'warehouse' }}/work/monosashi_work.duckdb.tmp"
      # One model at a time: DuckDB and the text path each use every core already.
      threads: 1
      settings:
        search_path: monosashi_work.main
        # DuckDB spills to disk beyond this; the language model needs room beside it.
        memory_limit: "{{ env_var('MONOSASHI_DUCKDB_MEMORY', '1500MB') }}"
        # With DuckDB's default, a column of speeches is not compressed at all. Vectors are shorter than this.
        zstd_min_string_length: 300
    # For `DBT_TARGET=release mf query`. It reads the published tables, so it blocks no build.
    release:
      type: duckdb
      path: ":memory:"
      # The working file's name, so that one parse serves both targets.
      database: monosashi_work
      attach:
        - path: "{{ env_var('MONOSASHI_OUT', '') or 'warehouse' }}/monosashi.duckdb"
          alias: monosashi_work
          read_only: true

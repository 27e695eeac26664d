sources:
  - name: landing
    schema: raw
    description: What the landing records about the files and parameters that it read.
    tables:
      - {name: files, description: One row per file found in the data folders.}
      - {name: rejects, description: One row per rejected input record.}
      - name: parameter_defaults
        description: One row per row of every seed, with the value that Monosashi ships with.
      - name: parameter_overrides
        description: One row per seed row that the data folder's parameters/ sets or adds.
      - name: settings
        description: >-
          One row per setting that the load was given, such as the language model, encoder or Ray address.

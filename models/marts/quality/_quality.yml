models:
  - name: files
    description: >-
      What became of the records of each input file. One row per file in the data folders. records_read =
      records_accepted + records_duplicate + records_rejected.
    data_tests:
      - holds:
          name: files_account_for_every_record
          arguments:
            expression: records_read = records_accepted + records_duplicate + records_rejected
    columns:
      - name: path
        data_type: varchar
        description: >-
          The file's path below its data folder. If several folders were given, it begins with the folder's
          name.
        data_tests: [unique]
      - name: domain
        data_type: varchar
        description: >-
          The top-level folder that holds the file, such as `parliament`. Null for a file outside any.
      - name: status
        data_type: varchar
        description: "What the build did with the file: `read`, `partly_rejected`, `rejected` or `skipped`."
      - name: records_read
        data_type: bigint
        description: Number of records found in the file. A file that cannot be parsed counts as one record.
      - name: records_accepted
        data_type: bigint
        description: Number of the file's records that were accepted and feed the published tables.
      - name: records_duplicate
        data_type: bigint
        description: Number of the file's records that are copies or older versions of an accepted record.
      - name: records_rejected
        data_type: bigint
        description: Number of the file's records that were rejected. quality.rejects lists them.
      - {name: skip_reason, data_type: varchar, description: Why the file was skipped. Null if it was not.}
      - name: sha256
        data_type: varchar
        description: The SHA-256 hash of the file's bytes. Null if the file was not opened.
      - name: unread
        data_type: varchar
        description: >-
          The parts of the file that hold something but were not read, such as a sheet or a column. Null if
          there are none.

  - name: rejects
    description: >-
      The input records that were rejected, and why. One row per rejected record. The table is empty unless
      the build was run with --allow-rejects.
    columns:
      - {name: path, data_type: varchar, description: "{{ doc('path') }}"}
      - {name: place, data_type: varchar, description: "{{ doc('place') }}"}
      - name: unit
        data_type: varchar
        description: >-
          The case, sheet, debate or meeting to which the rejected record belongs. Null if that could not be
          read.
      - name: field
        data_type: varchar
        description: The first field of the record that is at fault. Null if the fault is not in one field.
      - name: value
        data_type: varchar
        description: The value of the field at fault, shortened. Null if there is none.
      - name: cause
        data_type: varchar
        description: A message that lists everything that is wrong with the record.
      - name: is_at_fault
        data_type: boolean
        description: >-
          True if the record itself is faulty. False if it is sound and was rejected with the rest of its
          case, sheet, debate or meeting.

  - name: parameters
    description: >-
      Every weight, threshold and pattern that the build used, with the user's overrides. One row per seed
      row. value comes from the data folder's parameters/ if that overrides the row, and otherwise from the
      seed.
    columns:
      - name: name
        data_type: varchar
        description: The name of the parameter, as `<seed>.<key>`, such as `parliament_parameters.min_seats`.
        data_tests: [unique]
      - name: value
        data_type: varchar
        description: >-
          The value of the parameter that the build used; JSON if the seed's row has several values. Null if
          the value is left blank.
      - name: default_value
        data_type: varchar
        description: >-
          The value of the parameter that Monosashi ships with. Null for a row that the user added, or if the
          default is blank.
      - name: is_overridden
        data_type: boolean
        description: True if the parameter was set or added by a file in the data folder's parameters/.
      - name: seed
        data_type: varchar
        description: The name of the seed (the table of constants) that holds the parameter.
      - name: path
        data_type: varchar
        description: >-
          The user's file that set the parameter, as in quality.files.path. Null if the default is used.
      - name: description
        data_type: varchar
        description: >-
          What the parameter means, and the reason for its value. Null if its seed gives none, as for the
          tables of kanji and of fitted weights.

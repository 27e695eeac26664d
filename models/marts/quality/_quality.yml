models:
  - name: files
    description: One row per input file, with what became of its records.
    data_tests:
      - holds:
          name: files_account_for_every_record
          arguments:
            expression: records_read = records_accepted + records_duplicate + records_rejected
    columns:
      - name: path
        data_type: varchar
        description: Below its data folder, after the folder's name when several were given.
        data_tests: [unique]
      - {name: domain, data_type: varchar, description: The top folder; null for a file outside any.}
      - {name: status, data_type: varchar, description: "`read`, `partly_rejected`, `rejected` or `skipped`."}
      - {name: records_read, data_type: bigint, description: Records found. A file that cannot be parsed is one.}
      - {name: records_accepted, data_type: bigint, description: Records that feed the marts.}
      - {name: records_duplicate, data_type: bigint, description: Copies or older versions of an accepted record.}
      - {name: records_rejected, data_type: bigint, description: Records listed in quality.rejects.}
      - {name: skip_reason, data_type: varchar, description: Why the file was not read; otherwise null.}
      - {name: sha256, data_type: varchar, description: Digest of the file's bytes; null if it was not opened.}
      - name: unread
        data_type: varchar
        description: Parts of the file that hold something and were not read, such as a sheet or a column; null if none.

  - name: rejects
    description: One row per rejected record. Empty unless the build was given --allow-rejects.
    columns:
      - {name: path, data_type: varchar, description: "The file, as in quality.files."}
      - {name: place, data_type: varchar, description: Its line or JSON path.}
      - {name: unit, data_type: varchar, description: "The case, sheet, debate or meeting; null if unreadable."}
      - {name: field, data_type: varchar, description: "The first field at fault, if any one is."}
      - {name: value, data_type: varchar, description: "That field's value, shortened."}
      - {name: cause, data_type: varchar, description: Everything that is wrong with the record.}
      - {name: is_at_fault, data_type: boolean, description: False for a sound record that went with its unit.}

  - name: parameters
    description: One row per seed row in force.
    columns:
      - name: name
        data_type: varchar
        description: "`<seed>.<key>`."
        data_tests: [unique]
      - {name: value, data_type: varchar, description: The value in force; JSON where a row has several.}
      - {name: default_value, data_type: varchar, description: The seed's own value; null for an added row.}
      - {name: is_overridden, data_type: boolean, description: Whether the row comes from parameters/.}
      - {name: seed, data_type: varchar, description: The seed's name.}
      - {name: path, data_type: varchar, description: The overriding file; null for a default.}
      - {name: description, data_type: varchar, description: "What the row means, and the reason for its value."}

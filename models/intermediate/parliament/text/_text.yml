models:
  - name: int_parliament__analysis_cache
    description: >
      Sentences, content words and spans per distinct text. A cache: it keeps the rows of deleted texts, so it is
      always inner-joined to the current utterances.
    columns:
      - {name: text_hash, description: MD5 of the text with its spaces., data_tests: [unique]}

  - name: int_parliament__vector_cache
    description: The vector of each distinct text and of its sentences, as bytes. A cache like the analyses.

models:
  - name: int_parliament__analysis_cache
    description: >-
      A cache of each text's sentences, content words and spans. One row per distinct text. A span is a
      figure, date or name. The cache keeps the rows of deleted texts, so always inner-join it to the current
      utterances.
    columns:
      - name: text_hash
        description: The MD5 hash of the utterance's text, white space included.
        data_tests: [unique]

  - name: int_parliament__vector_cache
    description: >-
      A cache of the embedding of each text and of its sentences, as bytes. One row per distinct text. The
      cache keeps the rows of deleted texts, so always inner-join it to the current utterances.

  - name: int_parliament__asking_sentences
    description: The sentences that ask for something. One row per such sentence.

  - name: int_parliament__sentences
    description: >-
      The sentences of every utterance, with whether each is a courtesy, a self-introduction or a kind of
      request. One row per utterance and sentence.

  - name: int_parliament__spans
    description: The figures, dates and names found in each utterance. One row per span of text.

  - name: int_parliament__texts_to_embed
    description: >-
      The texts that need an embedding, with the numbers of their formulaic sentences. One row per distinct
      text.

  - name: int_parliament__embedded_utterances
    description: >-
      The utterances that have been embedded, and the revision of the model that did it. One row per
      utterance.

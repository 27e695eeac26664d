models:
  - name: int_parliament__history
    description: >-
      The utterances that novelty and resonance look at, and their vectors. One row per dated utterance that
      has a vector, except the chair's.

  - name: int_parliament__neighbours
    description: >-
      The earlier passages most similar to each request. One row per request and neighbour.

  - name: int_parliament__novelties
    description: >-
      How new each request is. One row per request of a question that has enough history.

  - name: int_parliament__own_neighbours
    description: >-
      The nearest request that the same asker made earlier in the session. One row per request that has one.

  - name: int_parliament__passages
    description: >-
      The passages with which requests are compared. One row per run of a few sentences of an utterance.

  - name: int_parliament__repeats
    description: >-
      The requests that their asker had already made in an earlier question of the session. One row per such
      request.

  - name: int_parliament__request_vectors
    description: >-
      The meaning of each request, as bytes. One row per request that has any words.

  - name: int_parliament__resonance
    description: >-
      How similar other members' earlier and later speeches are to a question. One row per answered question
      of a known member that has enough speeches on both sides.

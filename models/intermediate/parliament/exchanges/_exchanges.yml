models:
  - name: int_parliament__answers
    description: Each answer, paired with the question that it replies to. One row per answering utterance.

  - name: int_parliament__answer_cores
    description: >-
      The sentences that make up the substance of an answer, with their weights. One row per question, passage
      and sentence.

  - name: int_parliament__answer_scores
    description: >-
      P2 for each answered question. One row per question and passage: 0 for the whole answer, n for its nth
      responder.

  - name: int_parliament__answer_sentences
    description: >-
      The sentences of each complete answer, classed as substance, refusal, echo or courtesy. One row per
      question, responder and distinct sentence.

  - name: int_parliament__candidate_elements
    description: >-
      The amounts, deadlines, named measures and intentions that an answer affirms. One row per match of a
      pattern in the seed answer_element_patterns.

  - name: int_parliament__context_classes
    description: >-
      Each question's class (promote, amend, urgent or other) and the weight that P3 gives it. One row per
      answered question.

  - name: int_parliament__core_similarities
    description: >-
      The cosine between a question and its answer. One row per question and passage: the whole answer, or one
      responder's part of it.

  - name: int_parliament__history
    description: >-
      The utterances with which questions are compared, and their vectors. One row per dated utterance that
      has a vector, except the chair's.

  - name: int_parliament__matches
    description: >-
      Which sentences of an answer meet which request, and why. One row per request and sentence that meets
      it.

  - name: int_parliament__neighbours
    description: >-
      The earlier utterances most similar to each answered question. One row per question and neighbour.

  - name: int_parliament__own_neighbours
    description: >-
      The nearest request that the same asker made earlier in the session. One row per request that has one.

  - name: int_parliament__question_cores
    description: >-
      The sentences of a question, weighted towards what it asks, for comparison with its answer. One row per
      question and sentence.

  - name: int_parliament__repeats
    description: >-
      The requests that their asker had already made in an earlier question of the session. One row per such
      request.

  - name: int_parliament__request_features
    description: >-
      The features from which a question's class is inferred. One row per cue and per pair of characters in
      each sentence of a request.

  - name: int_parliament__request_sentences
    description: >-
      The sentences that make up each request of an answered question, with their weights. One row per request
      and sentence.

  - name: int_parliament__requests
    description: >-
      The text of each request, and whether it asks when or how much. One row per answered question and
      request.

  - name: int_parliament__resonance
    description: >-
      How similar other members' earlier and later speeches are to a question. One row per answered question
      of a known member that has enough speeches on both sides.

  - name: int_parliament__sentence_similarities
    description: >-
      The cosine between each request and each substantive sentence of its answers. One row per such pair.

  - name: int_parliament__echoes
    description: >-
      Whether an answer sentence only repeats the question or the responder's own words (an echo), or is on
      another subject. One row per answer sentence with a content word, figure or commitment.

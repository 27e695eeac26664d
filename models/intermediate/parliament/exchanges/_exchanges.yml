models:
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
      The sentences of each answer, classed as a heading, a courtesy, an echo or substance. One row per
      question, responder and distinct sentence.

  - name: int_parliament__answers
    description: >-
      Each answer, paired with the question that it replies to. One row per answering utterance.

  - name: int_parliament__context_classes
    description: >-
      Each question's class (promote, amend, urgent or other) and the weight that P3 gives it. One row per
      answered question.

  - name: int_parliament__core_similarities
    description: >-
      The cosine between a question and its answer. One row per question and passage: the whole answer, or one
      responder's part of it.

  - name: int_parliament__echoes
    description: >-
      Whether an answer sentence only repeats the question or the responder's own words (an echo), or is on
      another subject. One row per answer sentence with a content word, figure or commitment.

  - name: int_parliament__implied_sentences
    description: >-
      The words of a request that a short direct reply leaves unsaid. One row per question, passage and
      sentence of such a request.

  - name: int_parliament__judged_sentences
    description: >-
      Which request each sentence of an answer belongs to, and whether it is a commitment. One row per judged
      sentence.

  - name: int_parliament__judgements
    description: >-
      The judge's probabilities for each request, sentence and element. One row per question and passage.

  - name: int_parliament__outcome_labels
    description: >-
      The outcomes that users have set. One row per labelled request of a whole answer.

  - name: int_parliament__outcomes
    description: >-
      What became of each request, and the sentence that decided it. One row per question, passage and
      request.

  - name: int_parliament__question_cores
    description: >-
      The sentences of a question, weighted towards what it asks, for comparison with its answer. One row per
      question and sentence.

  - name: int_parliament__request_readings
    description: >-
      What each request asks for, and the probabilities of its class and subject. One row per request.

  - name: int_parliament__request_sentences
    description: >-
      The sentences that make up each request of an answered question, with their weights. One row per request
      and sentence.

  - name: int_parliament__requests
    description: >-
      The text of each request, what kind of figure it asks for, and how many words name its subject. One row
      per answered question and request.

  - name: int_parliament__responders
    description: >-
      Who answered each question, and for which ministry. One row per question and responder.

  - name: int_parliament__responses
    description: >-
      The requests that each responder is held responsible for, and what they made of each. One row per
      request and such responder.

  - name: int_parliament__sentence_chances
    description: >-
      The request that each sentence most likely responds to, and its probability of being a commitment. One
      row per question, passage and judged sentence.

  - name: int_parliament__sentence_similarities
    description: >-
      The cosine between each request and each sentence that meets one in its question. One row per such pair.

models:
  - name: int_parliament__candidate_elements
    description: >-
      The amounts, times and named measures that might count in P2, each with the words around it. One row per
      element. No two overlap.

  - name: int_parliament__due_dates
    description: >-
      The last day of each time that an answer names, and whether it is over. One row per such element.

  - name: int_parliament__earlier_undertakings
    description: >-
      The earlier sentence of the same government that each commitment most resembles. One row per commitment.

  - name: int_parliament__element_matches
    description: >-
      The amounts, times and named measures in answers. One row per match of a pattern in the seed
      answer_element_patterns.

  - name: int_parliament__government_words
    description: >-
      The sentences in which an undertaking may first have been made: commitments, and whatever ministers say
      in their addresses and in presenting bills. One row per such sentence.

  - name: int_parliament__restatements
    description: >-
      The commitments that the same government had made before, each with the earlier sentence. One row per
      such commitment.

  - name: int_parliament__scored_elements
    description: >-
      The elements of answers with their points, each counted once. One row per figure, time, name and
      commitment.

  - name: int_parliament__undertakings
    description: >-
      The sentences in which a government undertakes something, with the amount and deadline of each. One row
      per such sentence.

  - name: int_parliament__weighed_elements
    description: >-
      Each figure, time and name of an answer, with its kind and the reason, if any, why it earns nothing. One
      row per element.

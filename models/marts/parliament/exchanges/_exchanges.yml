models:
  - name: exchanges
    description: >
      One row per question that holds a request and got an answer. P2 is answer_rate = similarity × coverage,
      and specificity. P3 is svdp = context_weight × (new_specificity_sum × 10) × novelty. Both are null where the
      answer is only an excerpt, and neither has the modality correction yet.
    columns:
      - name: question_id
        data_type: varchar
        description: "{{ doc('question_id') }}"
        data_tests: [unique]
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: spoken_on, data_type: date, description: The day of the question.}
      - {name: house, data_type: varchar, description: The house where it was asked.}
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - {name: speaker, data_type: varchar, description: Who asked.}
      - {name: modality, data_type: varchar, description: "`oral` or `written`."}
      - {name: venue, data_type: varchar, description: "`committee`, `plenary`, `leaders_debate` or `written`."}
      - {name: is_credited, data_type: boolean, description: "Whether it enters the member's P2 and P3; false if only witnesses answered."}
      - {name: question_core, data_type: varchar, description: "The requests, each with the sentences that lead up to it."}
      - {name: answer_core, data_type: varchar, description: "The answer without thanks, refusals and what was said before; null if nothing is left."}
      - {name: request_count, data_type: integer, description: Requests in the question.}
      - {name: similarity, data_type: double, description: "cos(Q_core, R_core); 0 if negative, or if the answer has no core."}
      - {name: coverage, data_type: double, description: The share of requests that some answer sentence meets.}
      - {name: answer_rate, data_type: double, description: "A_rate, 0 to 1."}
      - {name: specificity, data_type: double, description: "R_spec, the mean per request."}
      - {name: specificity_sum, data_type: double, description: "Σ R_spec: the sum of the counted answer_elements."}
      - {name: context_class, data_type: varchar, description: "`promote`, `amend`, `urgent` or `other`."}
      - {name: is_class_labelled, data_type: boolean, description: Whether the class comes from a label and not from the wording.}
      - {name: inferred_class, data_type: varchar, description: "The class that the wording gives, whatever a label says."}
      - {name: context_weight, data_type: double, description: W_m of that class.}
      - {name: semantic_density, data_type: double, description: "ρ, the mean cosine with its precedents; null with too little history."}
      - {name: novelty, data_type: double, description: exp(−kρ); null where ρ is.}
      - {name: is_repeat, data_type: boolean, description: Whether the member made each of its requests in nearly the same words earlier in the session.}
      - {name: repeated_question_id, data_type: varchar, description: The earlier question with the nearest request; null unless is_repeat.}
      - {name: svdp, data_type: double, description: "P3 of this question; 0 for a repeat, null where ρ or R_spec is."}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: resonance, data_type: double, description: "How much nearer other members' later speeches are to the question than their earlier ones. Null with too few on either side, or if the asker is no known member. No part of svdp."}
      - {name: nearest_later_id, data_type: varchar, description: "The utterance_id of the nearest of those later speeches; null where resonance is."}
      - {name: new_specificity_sum, data_type: double, description: "The part of specificity_sum that earns P3: the answer_elements that are is_new. Null where specificity_sum is."}

  - name: requests
    description: One row per request of an exchange. Its results are null where the answer is only an excerpt.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - {name: request_number, data_type: integer, description: "Its place in the question, from 1."}
      - {name: request, data_type: varchar, description: "The sentence that asks, after those that lead up to it."}
      - {name: is_met, data_type: boolean, description: Whether some answer sentence meets it.}
      - {name: met_by, data_type: varchar, description: "`similarity`, `item_number`, `direct_reply` or `continuation`; null if unmet."}
      - {name: answer_id, data_type: varchar, description: The utterance that holds best_sentence; null if unmet.}
      - {name: best_sentence, data_type: varchar, description: The closest of the sentences that meet it; null if unmet.}
      - {name: similarity, data_type: double, description: That sentence's cosine with the request; null if unmet.}
      - {name: specificity, data_type: double, description: R_spec of this request.}

  - name: answers
    description: >
      One row per exchange and person who answered in it, with P2 for their words alone. The figures are null
      for an excerpt, and the rates also where colleagues met every request.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - {name: answer_id, data_type: varchar, description: Their first utterance in the exchange.}
      - {name: utterance_count, data_type: integer, description: Their utterances in it; more than 1 after an interruption.}
      - {name: answer_ids, data_type: "varchar[]", description: "Those utterances, in order."}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: responder_id, data_type: varchar, description: "Their member_id, or their name if they are no member."}
      - {name: responder, data_type: varchar, description: Their name.}
      - {name: responder_kind, data_type: varchar, description: "`minister`, `official`, `sponsor` or `witness`."}
      - {name: speaker_position, data_type: varchar, description: Their position in the minutes; null if none.}
      - {name: is_in_exchange, data_type: boolean, description: "False for a witness beside other responders, who is left out of the exchange's figures."}
      - {name: request_count, data_type: integer, description: The requests that they met or that nobody did.}
      - {name: similarity, data_type: double, description: "cos(Q_core, R_core) for their sentences."}
      - {name: coverage, data_type: double, description: The share of request_count that they met.}
      - {name: answer_rate, data_type: double, description: similarity × coverage.}
      - {name: specificity, data_type: double, description: specificity_sum / request_count.}
      - {name: specificity_sum, data_type: double, description: The sum of their answer_elements.}
      - {name: is_refusal, data_type: boolean, description: "Whether any of their sentences declines to answer, whatever the others say. A caveat that is followed by an answer does not."}
      - {name: refusal, data_type: varchar, description: The first such sentence; null if none.}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}

  - name: answer_elements
    description: What R_spec is made of. One row per distinct element that a responder gave in an exchange. The elements of one answer never overlap.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - {name: request_number, data_type: integer, description: The request that its sentence meets best.}
      - {name: answer_id, data_type: varchar, description: The utterance that holds it.}
      - {name: element, data_type: varchar, description: Its words.}
      - {name: kind, data_type: varchar, description: "`budget_with_deadline`, `amount`, `deadline`, `named_measure` or `direction`."}
      - {name: weight, data_type: double, description: w of that kind.}
      - {name: specificity, data_type: double, description: "Its resolution, 0 to 1."}
      - {name: score, data_type: double, description: weight × specificity.}
      - {name: is_counted, data_type: boolean, description: "False if another responder gave it too, or a witness's answer is left out."}
      - {name: sentence, data_type: varchar, description: The sentence that holds it.}
      - {name: is_new, data_type: boolean, description: "Whether it earns P3: it is counted, its request repeats no earlier one, and the member had not drawn the same figure, date or name in that meeting."}
      - {name: start_offset, data_type: integer, description: "Where the element starts in the answer's utterances.text, in characters from 0."}
      - {name: end_offset, data_type: integer, description: "Where the element ends in the answer's utterances.text, exclusive."}

  - name: precedents
    description: What ρ is made of. One row per exchange and nearest utterance from before its day.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - {name: rank, data_type: integer, description: 1 for the nearest.}
      - {name: precedent_id, data_type: varchar, description: The earlier utterance.}
      - {name: similarity, data_type: double, description: The cosine between the two.}
      - {name: spoken_on, data_type: date, description: The day of the earlier utterance.}
      - {name: speaker, data_type: varchar, description: Who said it.}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}

models:
  - name: exchanges
    description: >-
      One row per exchange: a question that asks for something and got an answer. P2 has two figures,
      answer_rate = similarity × coverage, and specificity = specificity_sum / request_count. P3 is svdp =
      context_weight × (new_specificity_sum × 10) × novelty. All are before the oral/written correction, and
      null if the data holds only an excerpt of the answer. svdp is also null if there are too few earlier
      utterances.
    columns:
      - name: question_id
        data_type: varchar
        description: The id of the question. Joins to parliament.utterances.utterance_id.
        data_tests: [unique]
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: spoken_on
        data_type: date
        description: The date on which the question was asked or submitted.
      - name: house
        data_type: varchar
        description: The house or assembly in which the question was asked, such as 衆議院.
      - {name: member_id, data_type: varchar, description: "{{ doc('speaker_member_id') }}"}
      - name: speaker
        data_type: varchar
        description: The name of the person who asked, as the source gives it.
      - {name: modality, data_type: varchar, description: "{{ doc('modality') }}"}
      - {name: venue, data_type: varchar, description: "{{ doc('venue') }}"}
      - name: is_credited
        data_type: boolean
        description: >-
          True if the exchange counts towards the asker's P2 (answer specificity) and P3 (raising new issues).
          By default it is false if only witnesses answered.
      - name: question_core
        data_type: varchar
        description: >-
          The part of the question that asks for something: each request, with the sentences that lead up to
          it.
      - name: answer_core
        data_type: varchar
        description: >-
          The substance of the answer: its text without thanks, refusals and sentences that repeat what was
          said before. Null if nothing is left, or the answer is only an excerpt.
      - name: request_count
        data_type: integer
        description: Number of requests (separate things asked for) in the question.
      - name: similarity
        data_type: double
        description: >-
          Cosine similarity between the question and the substance of its answer, 0 to 1. A short direct reply
          such as 五億円です is read with the words of the request that it meets. It is 0 if the cosine is negative
          or the answer has no substance. {{ doc('excerpt_null') }}
      - name: coverage
        data_type: double
        description: >-
          The share of the question's requests that are met (committed to, answered or rejected), 0 to 1.
          {{ doc('excerpt_null') }}
      - name: answer_rate
        data_type: double
        description: "{{ doc('answer_rate') }} {{ doc('excerpt_null') }}"
      - name: specificity
        data_type: double
        description: >-
          {{ doc('specificity') }} The mean per request of the question. {{ doc('excerpt_null') }}
      - name: specificity_sum
        data_type: double
        description: >-
          {{ doc('specificity') }} The sum over the counted rows of parliament.answer_elements.
          {{ doc('excerpt_null') }}
      - name: context_class
        data_type: varchar
        description: >-
          What the question is after: `promote` (push a policy forward), `amend` (change or drop one),
          `urgent` (a disaster or emergency) or `other`.
      - name: is_class_labelled
        data_type: boolean
        description: >-
          True if the question's context_class comes from a label in the data folder. False if it was inferred
          from the wording.
      - name: inferred_class
        data_type: varchar
        description: >-
          The class that the question's wording suggests, whatever a label says: `promote`, `amend`, `urgent`
          or `other`.
      - name: context_weight
        data_type: double
        description: >-
          The weight (W_m) that P3 (raising new issues) gives to the question's context_class; by default 0.8
          to 1.5.
      - name: semantic_density
        data_type: double
        description: >-
          How much like earlier speech the question is (ρ), 0 to 1, calibrated for the amount of history: the
          value for which exp(−k × ρ) is the question's novelty. With one request it is that request's. Null
          if there are too few earlier utterances.
      - name: novelty
        data_type: double
        description: >-
          How new the question is, 0 to 1: the mean novelty of its requests, weighted by the points that each
          drew towards P3, or unweighted if none did. It equals exp(−k × semantic_density). Null if there are
          too few earlier utterances.
      - name: is_repeat
        data_type: boolean
        description: >-
          True if the member had made every request of this question, in nearly the same words, earlier in the
          session.
      - name: repeated_question_id
        data_type: varchar
        description: >-
          The id of the member's earlier question that this one repeats most closely. Null unless is_repeat is
          true.
      - name: svdp
        data_type: double
        description: >-
          The question's points towards P3 (raising new issues): context_weight × new_specificity_sum × 10 ×
          novelty, by default. It is 0 for a repeat. Null if the answer is only an excerpt or there are too
          few earlier utterances.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - name: resonance
        data_type: double
        description: >-
          How much more other members' later speeches resemble the question than their earlier ones did, as a
          difference of cosines. It enters no score. Null if there are too few speeches on either side, or the
          asker is not a known member.
      - name: nearest_later_id
        data_type: varchar
        description: >-
          The utterance_id of the later speech by another member that most resembles the question. Null if
          resonance is null.
      - name: new_specificity_sum
        data_type: double
        description: >-
          The answer's specificity points that count towards P3 (raising new issues): the sum over the rows of
          parliament.answer_elements where is_new is true. {{ doc('excerpt_null') }}
      - name: raw_semantic_density
        data_type: double
        description: >-
          The mean cosine similarity of the question's requests with the earlier passages that
          parliament.precedents lists, before calibration. It rises with the history loaded. Null if there are
          too few earlier utterances.

  - name: requests
    description: >-
      One row per request (a separate thing asked for) of an answered question, with its outcome, the sentence
      that decided it, and its novelty. Outcomes are inferred by a small learned model and are often wrong, so
      read the sentence before quoting one. specificity is the sum of the request's counted rows in
      parliament.answer_elements. The results are null if the data holds only an excerpt of the answer.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - name: request_number
        data_type: integer
        description: The position of the request in its question, from 1.
      - name: request
        data_type: varchar
        description: "The text of the request: the sentence that asks, preceded by those that lead up to it."
      - name: is_met
        data_type: boolean
        description: >-
          True if the request's outcome is `committed`, `answered` or `rejected`. {{ doc('excerpt_null') }}
      - name: met_by
        data_type: varchar
        description: >-
          Who says that the request is met: `judge` (the learned model) or `label` (a label in the data
          folder). Null if the request is not met.
      - name: answer_id
        data_type: varchar
        description: >-
          The utterance_id of the answer that meets the request. Null if the request is not met.
      - name: best_sentence
        data_type: varchar
        description: >-
          The sentence of the answer that meets the request. Null if the request is not met.
      - name: similarity
        data_type: double
        description: >-
          Cosine similarity between the request and the sentence that meets it, at most 1. Null if the request
          is not met.
      - name: specificity
        data_type: double
        description: "{{ doc('specificity') }} The sum for this request. {{ doc('excerpt_null') }}"
      - name: ask
        data_type: varchar
        description: >-
          What the request wants: `act` (it urges an action) or `info` (it asks for a fact, reason or view).
      - name: outcome
        data_type: varchar
        description: >-
          What became of the request: {{ doc('outcome') }} {{ doc('excerpt_null') }}
      - name: met_probability
        data_type: double
        description: >-
          The learned model's calibrated probability that the request is met, 0 to 1. A label does not change
          it. {{ doc('excerpt_null') }}
      - name: deciding_sentence
        data_type: varchar
        description: >-
          The sentence of the answer that decided the outcome; for `deflected`, the one that came nearest to
          the request. Null if no sentence could, or the answer is only an excerpt.
      - name: deciding_answer_id
        data_type: varchar
        description: >-
          The utterance_id of the speech that holds deciding_sentence. Null if there is no deciding sentence.
      - name: is_outcome_labelled
        data_type: boolean
        description: >-
          True if the request's outcome comes from a label in the data folder. {{ doc('excerpt_null') }}
      - name: inferred_outcome
        data_type: varchar
        description: >-
          The outcome that the learned model gives the request, whatever a label says.
          {{ doc('excerpt_null') }}
      - name: new_specificity
        data_type: double
        description: >-
          The request's specificity points that count towards P3 (raising new issues): the sum over its rows
          of parliament.answer_elements where is_new is true. {{ doc('excerpt_null') }}
      - name: has_subject
        data_type: boolean
        description: >-
          False if the request is about procedure, is small talk or has too few words to name a subject. It is
          then no new issue. Null if there are too few earlier utterances.
      - name: raw_semantic_density
        data_type: double
        description: >-
          The request's mean cosine similarity with the earlier passages most like it, which
          parliament.precedents lists. Null if there are too few earlier utterances, or the request has no
          content word.
      - name: ordinary_semantic_density
        data_type: double
        description: >-
          The raw_semantic_density that an ordinary request has against the same history. Null if
          raw_semantic_density is null.
      - name: semantic_density
        data_type: double
        description: >-
          How much like earlier speech the request is (ρ), 0 to 1: raw_semantic_density −
          ordinary_semantic_density + 0.45 by default. It is 1 for a request with no subject. Null if there
          are too few earlier utterances.
      - name: novelty
        data_type: double
        description: >-
          How new the request is: exp(−k × semantic_density), where k is the parameter novelty_decay. Null if
          there are too few earlier utterances.

  - name: answers
    description: >-
      P2 for each responder's own words. One row per answered question and person who answered it. answer_rate
      = similarity × coverage, and specificity = specificity_sum / request_count. The figures are null if the
      data holds only an excerpt of the answer. coverage, answer_rate and specificity are also null if this
      responder took up no request.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - name: answer_id
        data_type: varchar
        description: The utterance_id of the responder's first utterance in reply to the question.
      - name: utterance_count
        data_type: integer
        description: >-
          Number of the responder's utterances in reply to the question; more than 1 if they were interrupted.
      - name: answer_ids
        data_type: "varchar[]"
        description: The utterance_ids of all the responder's utterances in reply to the question, in order.
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: responder_id, data_type: varchar, description: "{{ doc('responder_id') }}"}
      - name: responder
        data_type: varchar
        description: The name of the person who answered; 内閣 (the cabinet) for a written answer.
      - {name: responder_kind, data_type: varchar, description: "{{ doc('responder_kind') }}"}
      - name: speaker_position
        data_type: varchar
        description: The responder's post according to the minutes, such as 財務大臣. Null if they give none.
      - name: is_in_exchange
        data_type: boolean
        description: >-
          True if this answer enters the question's figures in parliament.exchanges. By default it is false
          for a witness who answered beside other responders.
      - name: request_count
        data_type: integer
        description: >-
          Number of the question's requests that this responder is held responsible for: their rows in
          parliament.responses. {{ doc('excerpt_null') }}
      - name: similarity
        data_type: double
        description: >-
          Cosine similarity between the question and the substance of this responder's answer, 0 to 1.
          {{ doc('excerpt_null') }}
      - name: coverage
        data_type: double
        description: >-
          The share that this responder met of the requests they are held responsible for, 0 to 1. Null for an
          excerpt, or if request_count is 0.
      - name: answer_rate
        data_type: double
        description: >-
          {{ doc('answer_rate') }} For this responder's words alone. Null for an excerpt, or if request_count
          is 0.
      - name: specificity
        data_type: double
        description: >-
          {{ doc('specificity') }} This responder's points per request. Null for an excerpt, or if
          request_count is 0.
      - name: specificity_sum
        data_type: double
        description: >-
          {{ doc('specificity') }} The sum over this responder's rows of parliament.answer_elements.
          {{ doc('excerpt_null') }}
      - name: is_refusal
        data_type: boolean
        description: >-
          True if the responder refused a request: said that they will not or cannot tell, and did not then
          tell. {{ doc('excerpt_null') }}
      - name: refusal
        data_type: varchar
        description: >-
          The responder's first sentence that refuses a request. Null if there is none.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - name: refusal_words
        data_type: varchar
        description: >-
          The words that decline in the responder's first refusal, such as 差し控えさせ, in modern spelling. Of
          several, the last. Null if there is no refusal, or it has none of the usual wordings.
      - name: refused_request_number
        data_type: integer
        description: >-
          The number of the request that the responder's first refusal refuses. With question_id, it joins to
          parliament.requests. Null if there is no refusal.
      - name: refusal_answer_id
        data_type: varchar
        description: >-
          The utterance_id of the speech that holds the responder's first refusal. Null if there is no
          refusal.
      - {name: ministry, data_type: varchar, description: "{{ doc('ministry') }}"}
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

  - name: answer_elements
    description: >-
      The figures, times, names and commitments in answers, and which of them P2 counts. One row per element.
      An answer's specificity (R_spec) is the sum of its counted scores, and uncounted_reason says why any
      other does not count. The elements of one answer never overlap. An answer that is only an excerpt has no
      rows.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - name: request_number
        data_type: integer
        description: >-
          The number of the request, within its question, that the element's sentence responds to. With
          question_id, it joins to parliament.requests.
      - name: answer_id
        data_type: varchar
        description: The utterance_id of the answer that holds the element. Joins to parliament.utterances.
      - name: element
        data_type: varchar
        description: The words of the answer that make up the element, such as 五億円; of a commitment, its last words.
      - name: kind
        data_type: varchar
        description: >-
          The kind of element: `commitment` (an undertaking that can be checked), `budget_with_deadline`
          (money and its deadline in one), `amount`, `deadline` (a future time in a commitment), `date` (any
          other time) or `named_measure` (a law, plan or programme).
      - name: weight
        data_type: double
        description: >-
          The weight of this kind of element in P2 (answer specificity), from the seed answer_element_weights;
          by default 0.4 to 1.
      - name: specificity
        data_type: double
        description: How precise the element is, from 0 (vague) to 1 (exact).
      - name: score
        data_type: double
        description: >-
          The points that the element adds to its responder's specificity: weight × specificity. It is 0 if
          the element does not count, unless the reason is `other_responder` or `witness`.
      - name: is_counted
        data_type: boolean
        description: >-
          True if the element counts towards the question's P2 (answer specificity). If not, uncounted_reason
          says why.
      - {name: sentence, data_type: varchar, description: The sentence of the answer that holds the element.}
      - name: is_new
        data_type: boolean
        description: >-
          True if the element counts towards P3 (raising new issues): it is counted, its request has a subject
          and repeats no earlier one, it is no restated commitment, and the member had not
          already drawn the same figure, date or name in that meeting.
      - name: start_offset
        data_type: integer
        description: >-
          Where the element starts in the answer's parliament.utterances.text, in characters counted from 0.
      - name: end_offset
        data_type: integer
        description: >-
          Where the element ends in the answer's parliament.utterances.text, in characters counted from 0. The
          character at this offset is not part of it.
      - name: uncounted_reason
        data_type: varchar
        description: >-
          Why the element does not count: `echo` (of the question or of earlier words), `denied` (its clause
          says no or refuses), `part_of_name` (令和七年度予算), `other_subject`, `request_not_met`, `not_asked_for`
          (background, history or a figure of speech), `doubtful` (in the ledger, but not sure enough for
          points), `repeated`, `surplus` (beyond four per request and responder), `other_responder` (counted
          for them) or `witness` (left out of the exchange). Null if it counts.
      - name: probability
        data_type: double
        description: >-
          The learned model's probability, 0 to 1, that the element was asked for or promised; for the kind
          `commitment`, that its sentence is one.

  - name: precedents
    description: >-
      The earlier passages most similar to each request, from which its novelty is computed. One row per
      request and earlier passage, which is up to eight sentences of an utterance. Only utterances from before
      the question's day count. The mean of similarity is requests.raw_semantic_density. A question with too
      few earlier utterances has no rows.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - name: rank
        data_type: integer
        description: >-
          The earlier passage's rank by similarity to the request; 1 is the most similar.
      - name: precedent_id
        data_type: varchar
        description: >-
          The id of the earlier utterance that holds the passage. Joins to parliament.utterances.utterance_id.
      - name: similarity
        data_type: double
        description: >-
          Cosine similarity between the request and the earlier passage, at most 1.
      - {name: spoken_on, data_type: date, description: The date of the earlier utterance.}
      - {name: speaker, data_type: varchar, description: The name of the earlier utterance's speaker.}
      - name: url
        data_type: varchar
        description: Link to the official record of the earlier utterance. Null if the input gave none.
      - {name: request_number, data_type: integer, description: "{{ doc('request_number') }}"}

  - name: responses
    description: >-
      What each responder made of each request. One row per request and responder who is held responsible for
      it: whoever said the deciding sentence, and anyone else who took it up. Filter on outcome = 'refused'
      for every refusal beside its request. An answer that is only an excerpt has no rows.
    data_tests:
      - unique_key:
          name: parliament_responses_key
          arguments: {columns: [question_id, request_number, responder_id]}
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - {name: request_number, data_type: integer, description: "{{ doc('request_number') }}"}
      - {name: responder_id, data_type: varchar, description: "{{ doc('responder_id') }}"}
      - name: answer_id
        data_type: varchar
        description: >-
          The utterance_id of the speech that holds the responder's deciding sentence, or of their first if no
          sentence decided.
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: meeting_id
        data_type: varchar
        description: >-
          The id of the meeting, or of the written question, in which the answer was given.
      - {name: ministry, data_type: varchar, description: "{{ doc('ministry') }}"}
      - name: outcome
        data_type: varchar
        description: >-
          What this responder made of the request: {{ doc('outcome') }}
      - name: is_met
        data_type: boolean
        description: >-
          True if this responder's outcome is `committed`, `answered` or `rejected`.
      - name: sentence
        data_type: varchar
        description: >-
          The responder's sentence that decided the outcome. Null if none could.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}
      - {name: spoken_on, data_type: date, description: The date of the answer. Null if it is undated.}

  - name: commitments
    description: >-
      The ledger of what governments have undertaken in their answers. One row per sentence in which a
      minister or official undertakes a definite future act that can be checked. A small learned model finds
      them, so read the sentence before quoting one. An answer that is only an excerpt has no rows.
    data_tests:
      - unique_key:
          name: parliament_commitments_key
          arguments: {columns: [commitment_id]}
    columns:
      - name: commitment_id
        data_type: varchar
        description: >-
          The id of the commitment: the answer's utterance_id, a slash and the number of the sentence.
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - {name: request_number, data_type: integer, description: "{{ doc('request_number') }}"}
      - name: answer_id
        data_type: varchar
        description: >-
          The utterance_id of the answer that holds the commitment. Joins to parliament.utterances.
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: spoken_on
        data_type: date
        description: >-
          The date on which the commitment was made.
      - name: house
        data_type: varchar
        description: >-
          The house or assembly in which the commitment was made, such as 衆議院.
      - name: meeting_name
        data_type: varchar
        description: >-
          The name of the meeting in which the commitment was made, such as 予算委員会.
      - name: sentence
        data_type: varchar
        description: >-
          The sentence that makes the commitment, as the record prints it.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: responder_id, data_type: varchar, description: "{{ doc('responder_id') }}"}
      - name: responder
        data_type: varchar
        description: >-
          The name of the person who made the commitment; 内閣 (the cabinet) for a written answer.
      - name: speaker_position
        data_type: varchar
        description: >-
          The post of the person who made the commitment, such as 財務大臣. Null if the minutes give none.
      - {name: ministry, data_type: varchar, description: "{{ doc('ministry') }}"}
      - name: member_id
        data_type: varchar
        description: >-
          The id of the member whose question drew the commitment. Joins to parliament.members. Null if they
          could not be identified.
      - name: asker
        data_type: varchar
        description: >-
          The name of the person whose question drew the commitment, as the source gives it.
      - name: amount
        data_type: varchar
        description: >-
          The sum, share or count that is promised, as worded, such as 五億円. Of several, a sum of money comes
          first. Null if there is none.
      - name: amount_yen
        data_type: bigint
        description: >-
          The promised amount in yen. Null if there is none, or it is a range or not in yen.
      - name: deadline
        data_type: varchar
        description: >-
          The time by or at which the act is promised, as worded, such as 来年度 or 今年の秋. Null if there is none.
      - name: due_on
        data_type: date
        description: >-
          The last day of the deadline, worked out from the day of the meeting: 来年度 ends on 31 March, and 秋 on
          30 November. Null if there is no deadline, or no calendar tells it, as for 今国会, or the time has
          no end, as in 来年度以降.
      - name: is_restated
        data_type: boolean
        description: >-
          True if the same government had made the same undertaking, in nearly the same words, in an earlier
          answer or a minister's address of the loaded minutes. False if none was found, or the speech has no
          date.
      - name: earlier_id
        data_type: varchar
        description: >-
          The utterance_id of the earlier speech that made the same undertaking. Null unless is_restated is
          true.
      - name: earlier_spoken_on
        data_type: date
        description: >-
          The date of the earlier speech that made the same undertaking. Null unless is_restated is true.
      - name: earlier_sentence
        data_type: varchar
        description: >-
          The earlier sentence that made the same undertaking. Null unless is_restated is true.
      - name: earlier_url
        data_type: varchar
        description: >-
          Link to the official record of the earlier speech that made the same undertaking. Null if there is
          none, or the input gave no link.
      - name: probability
        data_type: double
        description: >-
          The learned model's probability that the sentence is a commitment, 0 to 1. It is 1 if a label says
          so, or the sentence announces a decision just taken.
      - name: start_offset
        data_type: integer
        description: >-
          Where the sentence starts in the answer's parliament.utterances.text, in characters counted from 0.
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}

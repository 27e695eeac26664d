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
          Cosine similarity between the question and the substance of its answer, 0 to 1. It is 0 if the
          cosine is negative or the answer has no substance. {{ doc('excerpt_null') }}
      - name: coverage
        data_type: double
        description: >-
          The share of the question's requests that some sentence of the answer meets, 0 to 1.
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
          How much like earlier utterances the question is (ρ): its mean cosine similarity with the most
          similar ones, which parliament.precedents lists. Null if there are too few earlier utterances.
      - name: novelty
        data_type: double
        description: >-
          How new the question is: exp(−k × semantic_density), with k = 8 by default. Near 1 if it is unlike
          anything said before, near 0 if much like it. Null if there are too few earlier utterances.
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

  - name: requests
    description: >-
      One row per request (a separate thing asked for) of an answered question, with the answer sentence that
      meets it best. specificity is the sum of the request's counted rows in parliament.answer_elements. The
      results are null if the data holds only an excerpt of the answer.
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
        description: True if some sentence of the answer responds to the request. {{ doc('excerpt_null') }}
      - name: met_by
        data_type: varchar
        description: >-
          Why the best answer sentence counts as meeting the request: `similarity` (of wording), `item_number`
          (of a written answer), `direct_reply` (such as yes, no or a bare figure) or `continuation` (of a
          sentence that meets it). Null if the request is not met.
      - name: answer_id
        data_type: varchar
        description: >-
          The utterance_id of the answer that best meets the request. Null if the request is not met.
      - name: best_sentence
        data_type: varchar
        description: >-
          Of the answer sentences that meet the request, the one most similar to it. Null if the request is
          not met.
      - name: similarity
        data_type: double
        description: >-
          Cosine similarity between the request and the answer sentence that best meets it, at most 1. Null if
          the request is not met.
      - name: specificity
        data_type: double
        description: "{{ doc('specificity') }} The sum for this request. {{ doc('excerpt_null') }}"

  - name: answers
    description: >-
      P2 for each responder's own words. One row per answered question and person who answered it. answer_rate
      = similarity × coverage, and specificity = specificity_sum / request_count. The figures are null if the
      data holds only an excerpt of the answer. coverage, answer_rate and specificity are also null if other
      responders met every request and this one met none.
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
          Number of the question's requests that this responder is held responsible for: those that they met,
          and those that no responder met. {{ doc('excerpt_null') }}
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
          True if any of the responder's sentences declines to answer, whatever the others say. A caveat that
          is followed by an answer is not a refusal. {{ doc('excerpt_null') }}
      - name: refusal
        data_type: varchar
        description: The responder's first sentence that declines to answer. Null if there is none.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - name: refusal_words
        data_type: varchar
        description: >-
          The words by which the responder's first declining sentence was recognised, such as 差し控えさせ, in
          modern spelling. Of several in that sentence, the last. Null if no sentence declines to answer.

  - name: answer_elements
    description: >-
      The concrete elements of answers (amounts, deadlines, named measures and intentions) that P2 scores. One
      row per question, responder and distinct element. score = weight × specificity, and an answer's
      specificity (R_spec) is the sum of its counted scores. The elements of one answer never overlap. An
      answer that is only an excerpt has no rows.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - name: request_number
        data_type: integer
        description: >-
          The number of the request, within its question, that the element's sentence meets best. With
          question_id, it joins to parliament.requests.
      - name: answer_id
        data_type: varchar
        description: The utterance_id of the answer that holds the element. Joins to parliament.utterances.
      - name: element
        data_type: varchar
        description: The words of the answer that make up the element, such as 五億円.
      - name: kind
        data_type: varchar
        description: >-
          The kind of concrete element: `budget_with_deadline` (money and its date in one sentence), `amount`,
          `deadline`, `named_measure` (a law, plan or programme) or `direction` (an intention with nothing to
          check it by).
      - name: weight
        data_type: double
        description: >-
          The weight of this kind of element in P2 (answer specificity), from the seed answer_element_weights;
          by default 0.1 to 1.
      - name: specificity
        data_type: double
        description: How precise the element is, from 0 (vague) to 1 (exact).
      - name: score
        data_type: double
        description: "The points that the element adds to the answer's specificity: weight × specificity."
      - name: is_counted
        data_type: boolean
        description: >-
          True if the element counts towards the question's P2 (answer specificity). False if it is already
          counted for another responder, or is in a witness's answer that is left out.
      - {name: sentence, data_type: varchar, description: The sentence of the answer that holds the element.}
      - name: is_new
        data_type: boolean
        description: >-
          True if the element counts towards P3 (raising new issues): it is counted, its request repeats no
          earlier one, and the member had not already drawn the same figure, date or name in that meeting.
      - name: start_offset
        data_type: integer
        description: >-
          Where the element starts in the answer's parliament.utterances.text, in characters counted from 0.
      - name: end_offset
        data_type: integer
        description: >-
          Where the element ends in the answer's parliament.utterances.text, in characters counted from 0. The
          character at this offset is not part of it.

  - name: precedents
    description: >-
      The earlier utterances most similar to each answered question, from which its novelty is computed. One
      row per question and earlier utterance. Only utterances from before the question's day count. The mean
      of similarity is exchanges.semantic_density. A question with too few earlier utterances has no rows.
    columns:
      - {name: question_id, data_type: varchar, description: "{{ doc('question_id') }}"}
      - name: rank
        data_type: integer
        description: The earlier utterance's rank by similarity to the question; 1 is the most similar.
      - name: precedent_id
        data_type: varchar
        description: The id of the earlier utterance. Joins to parliament.utterances.utterance_id.
      - name: similarity
        data_type: double
        description: Cosine similarity between the question and the earlier utterance, at most 1.
      - {name: spoken_on, data_type: date, description: The date of the earlier utterance.}
      - {name: speaker, data_type: varchar, description: The name of the earlier utterance's speaker.}
      - name: url
        data_type: varchar
        description: Link to the official record of the earlier utterance. Null if the input gave none.

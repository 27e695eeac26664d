seeds:
  - name: parliament_parameters
    description: The single constants of the parliament scores.
    config:
      column_types: {name: varchar, value: "decimal(18,6)", minimum: double, maximum: double, description: varchar}

  - name: modality_defaults
    description: σ for written questions, where it is not calibrated.
    config:
      column_types: {score: varchar, written_sigma: double, description: varchar}
      meta: {ranges: {written_sigma: [0.001, 1000]}}

  - name: context_classes
    description: W_m, the weight of a question's class in P3.
    config:
      column_types: {context_class: varchar, weight: double, description: varchar}
      meta: {ranges: {weight: [0, 1000]}}

  - name: context_cue_weights
    description: >
      How much each cue of speech_cues speaks for a class, in log-odds: `promote` and `amend` against `other`,
      and `urgent` against all three. `base` holds for every question. Written by
      scripts/fit_context_weights.py from model-labelled questions.
    config:
      column_types: {cue: varchar, promote: double, amend: double, urgent: double}
      meta: {ranges: {promote: [-100, 100], amend: [-100, 100], urgent: [-100, 100]}}

  - name: context_pair_weights
    description: >
      How much each pair of neighbouring characters speaks for `promote` and `amend`. Fitted with
      context_cue_weights.
    config:
      column_types: {pair: varchar, promote: double, amend: double}
      meta: {ranges: {promote: [-100, 100], amend: [-100, 100]}}

  - name: answer_element_weights
    description: w, the strength of each kind of element in R_spec.
    config:
      column_types: {kind: varchar, weight: double, description: varchar}
      meta: {ranges: {weight: [0, 1000]}}

  - name: answer_element_patterns
    description: >
      What counts as an element of an answer, and how specific it is. A row with a `span_kind` grades the
      figures and names of that kind; a row without one is searched for in the sentence.
    config:
      column_types:
        {entry: varchar, kind: varchar, span_kind: varchar, pattern: varchar, specificity: double, description: varchar}
      meta:
        is_open: true
        patterns: [pattern]
        optional: [span_kind]
        ranges: {specificity: [0, 1]}
        choices:
          kind: [amount, deadline, named_measure, direction]
          span_kind: [money, share, count, duration, ordinal, date, law, measure, organisation, place, person, name]

  - name: fact_lexicon
    description: Units, idioms, titles and head words for finding facts. A change tokenises every text again.
    config:
      column_types: {entry: varchar, role: varchar, pattern: varchar, description: varchar}
      meta:
        is_open: true
        python_patterns: [pattern]
        known_values: [role]

  - name: speech_cues
    description: The wording that tells roles, requests, refusals and classes. The rows of one cue are alternatives.
    config:
      column_types: {entry: varchar, cue: varchar, pattern: varchar, description: varchar}
      meta: {is_open: true, patterns: [pattern], known_values: [cue]}

  - name: faction_parties
    description: >
      The party behind the beginning of a faction's name. The longest prefix wins. A row for independents, whose
      party is 無所属, has to match the whole name.
    config:
      column_types: {prefix: varchar, party: varchar, description: varchar}
      meta: {is_open: true}

  - name: elections
    description: Election days. A roster never serves across one. Add later ones, and another assembly's, through parameters/.
    config:
      column_types: {election: varchar, house: varchar, held_on: date, description: varchar}
      meta: {is_open: true}

  - name: kanji_forms
    description: >
      Forms of one character (異体字) that make no difference in matching names. Written by
      scripts/make_kanji_forms.py from the MJ shrink map (CC BY-SA 2.1 JP) and Unicode's Unihan database. To keep
      two forms apart, give the variant as its own common form.
    config:
      column_types: {variant: varchar, common: varchar}
    data_tests:
      - holds:
          name: kanji_forms_are_single_characters
          arguments: {expression: length(variant) = 1 and length(common) = 1}

  - name: kanji_variants
    description: >
      Forms of one character that are replaced in a member_id, as well as in matching names. Add those that
      kanji_forms lacks through parameters/.
    config:
      column_types: {variant: varchar, common: varchar, description: varchar}
      meta: {is_open: true}
    data_tests:
      - holds:
          name: kanji_variants_are_single_characters
          arguments: {expression: length(variant) = 1 and length(common) = 1}

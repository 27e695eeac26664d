unit_tests:
  # The trend is 0.25 + 0.125 × log10(passages / 1000): 0.25 for a, b and bare, and 0.375 for c and d.
  # a, b: the first day has only the trend, so ρ = raw − 0.25 + 0.5.
  # c: a and b exceeded it by 0.25 and 0.5, so an ordinary request scores 0.375 + 0.75 / (2 + 1) = 0.625.
  # d: its own day sets no standard, so it is measured as c is.
  # bare has no subject, and so moves no standard.
  - name: rho_is_calibrated_by_the_trend_and_by_earlier_days
    model: int_parliament__novelties
    given:
      - input: ref('parliament_parameters')
        rows:
          - {name: min_history, value: 1000}
          - {name: density_at_thousand_passages, value: 0.25}
          - {name: density_per_tenfold, value: 0.125}
          - {name: reference_request_count, value: 2}
          - {name: reference_prior_count, value: 1}
          - {name: ordinary_density, value: 0.5}
          - {name: subject_word_count, value: 3}
          - {name: subject_threshold, value: 0.5}
          - {name: novelty_decay, value: 8}
      - input: ref('int_parliament__neighbours')
        format: csv
        rows: |
          question_id,request_number,rank,similarity,history_count,passage_count
          early,1,1,0.5,999,1000
          a,1,1,0.75,1000,1000
          a,1,2,0.25,1000,1000
          b,1,1,0.75,1000,1000
          bare,1,1,0.125,1000,1000
          c,1,1,0.5,2000,10000
          d,1,1,1,2000,10000
      - input: ref('int_parliament__requests')
        format: sql
        rows: |
          select *, 1 as request_number, if(question_id = 'bare', 2, 3) as subject_word_count
          from unnest(['early', 'a', 'b', 'bare', 'c', 'd']) as requests (question_id)
      - input: ref('int_parliament__request_readings')
        format: sql
        rows: |
          select *, 1 as request_number, 0.9 as subject_probability
          from unnest(['early', 'a', 'b', 'bare', 'c', 'd']) as requests (question_id)
      - input: ref('utterances')
        rows:
          - {utterance_id: early, spoken_on: "2025-01-01"}
          - {utterance_id: a, spoken_on: "2025-01-02"}
          - {utterance_id: b, spoken_on: "2025-01-02"}
          - {utterance_id: bare, spoken_on: "2025-01-02"}
          - {utterance_id: c, spoken_on: "2025-01-03"}
          - {utterance_id: d, spoken_on: "2025-01-03"}
    expect:
      rows:
        - {question_id: a, raw_density: 0.5, density: 0.75}
        - {question_id: b, raw_density: 0.75, density: 1}
        - {question_id: bare, raw_density: 0.125, density: 1}
        - {question_id: c, raw_density: 0.5, density: 0.375}
        - {question_id: d, raw_density: 1, density: 0.875}

  - name: a_request_without_a_topic_is_a_repeat_if_the_others_are
    model: int_parliament__repeats
    overrides: {macros: {topic_words: flatten(list(words))}}
    given:
      - input: ref('parliament_parameters')
        rows: [{name: repeat_similarity, value: 0.9}, {name: bare_reply_word_count, value: 1}]
      - input: ref('int_parliament__request_sentences')
        format: sql
        rows: |
          select *, true as is_needed from (values
            ('new', 1, ['灯台', '改修']), ('new', 2, ['灯台']),
            ('again', 1, ['灯台', '改修']), ('again', 2, ['桜']),
            ('half', 1, ['灯台', '改修']), ('half', 2, ['桜', '開花']),
            ('short', 1, ['灯台'])
          ) as requests (question_id, request_number, words)
      - input: ref('int_parliament__own_neighbours')
        format: csv
        rows: |
          question_id,request_number,similarity
          new,1,0.899
          new,2,1
          again,1,0.9
          again,2,0.1
          half,1,1
          half,2,0.1
          short,1,1
    expect:
      format: csv
      rows: |
        question_id,request_number
        again,1
        again,2
        half,1
        short,1

unit_tests:
  # p1: oral (300 + 500) / 200 = 4, written (2000 + 1200) / 200 = 16, so σ = 0.25.
  # p2 has too few written questions and p3 a written value of 0, so both take the seed.
  - name: sigma_is_calibrated_only_with_enough_of_both_modalities
    model: modality_factors
    given:
      - input: ref('parliament_parameters')
        rows: [{name: calibrate_modality, value: 1}, {name: min_modality_items, value: 2}]
      - input: ref('modality_defaults')
        rows: [{score: p1, written_sigma: 1}, {score: p2, written_sigma: 0.7}, {score: p3, written_sigma: 1}]
      - {input: ref('int_parliament__sessions'), rows: [{session: 1}]}
      - input: ref('int_parliament__question_scores')
        format: csv
        rows: |
          session,score,modality,amount,base,is_diet
          1,p1,oral,300,100,true
          1,p1,oral,500,100,true
          1,p1,written,2000,150,true
          1,p1,written,1200,50,true
          1,p1,oral,9999,1,false
          1,p2,oral,1,1,true
          1,p2,oral,1,1,true
          1,p2,written,4,1,true
          1,p3,oral,1,1,true
          1,p3,oral,1,1,true
          1,p3,written,0,1,true
          1,p3,written,0,1,true
    expect:
      format: csv
      rows: |
        score,modality,sigma,is_calibrated
        p1,oral,1,false
        p1,written,0.25,true
        p2,oral,1,false
        p2,written,0.7,false
        p3,oral,1,false
        p3,written,1,false

  # a: Total 2 + 8 − 1 + 1 = 10, S_base 10 × 10 / √100 = 10; balanced 1 − 0.5 + 0.5 = 1, and 1 × 10 / √100 = 1.
  # b: an independent, 4 × 10 / √1 = 40. c: no roster. d: no evidence.
  - name: p6_scales_total_by_faction_size
    model: member_scores
    given:
      - {input: ref('utterances'), rows: []}
      - {input: ref('facts'), rows: []}
      - {input: ref('int_parliament__sides'), rows: []}
      - input: ref('parliament_parameters')
        rows: [{name: faction_scale, value: 10}, {name: min_seats, value: 1}, {name: seats_exponent, value: 0.5}]
      - input: ref('members')
        rows: [{member_id: a}, {member_id: b}, {member_id: c}, {member_id: d}]
      - input: ref('int_parliament__member_sessions')
        rows:
          - {member_id: a, session: 1, house: h, seats: 100}
          - {member_id: b, session: 1, house: h, seats: 1}
          - {member_id: c, session: 1, house: h, seats: null}
          - {member_id: d, session: 1, house: h, seats: 4}
      - input: ref('int_parliament__member_components')
        rows:
          - {member_id: a, session: 1, score: p1, raw_value: 3, adjusted_value: 2, balanced_value: 1}
          - {member_id: a, session: 1, score: p3, raw_value: 9, adjusted_value: 8}
          - {member_id: a, session: 1, score: p4, raw_value: -2, adjusted_value: -1, balanced_value: -0.5}
          - {member_id: a, session: 1, score: p5, raw_value: 2, adjusted_value: 1, balanced_value: 0.5}
          - {member_id: b, session: 1, score: p1, raw_value: 4, adjusted_value: 4, balanced_value: 2}
          - {member_id: c, session: 1, score: p1, raw_value: 6, adjusted_value: 6, balanced_value: 3}
      - {input: ref('exchanges'), rows: []}
    expect:
      format: csv
      rows: |
        member_id,components,p2,total_raw,total,p6,total_balanced,p6_balanced
        a,"p1, p3, p4, p5",,12,10,10,1,1
        b,p1,,4,4,40,2,20
        c,p1,,6,6,,3,
        d,,,,,,,

  # A_rate (0.5 + 0) / 2 = 0.25; R_spec 3 / (3 + 1) = 0.75; 1 refusal in 2 whole answers.
  - name: responders_are_scored_on_whole_answers
    model: responder_scores
    given:
      - input: ref('answers')
        rows:
          - {assembly: a, session: 1, responder_id: r, request_count: 3, answer_rate: 0.5, specificity_sum: 3, is_refusal: false}
          - {assembly: a, session: 1, responder_id: r, request_count: 1, answer_rate: 0, specificity_sum: 0, is_refusal: true}
          - {assembly: a, session: 1, responder_id: r}
          - {assembly: a, session: 1, responder_id: only_excerpts}
      - input: ref('responses')
        rows:
          - {assembly: a, session: 1, responder_id: r, outcome: committed, is_met: true}
          - {assembly: a, session: 1, responder_id: r, outcome: answered, is_met: true}
          - {assembly: a, session: 1, responder_id: r, outcome: answered, is_met: true}
          - {assembly: a, session: 1, responder_id: r, outcome: refused, is_met: false}
      - {input: ref('commitments'), rows: []}
    expect:
      rows:
        - {responder_id: r, answer_count: 3, answer_rate: 0.25, specificity: 0.75, refusal_share: 0.5, met_share: 0.75}
        - {responder_id: only_excerpts, answer_count: 1, answer_rate: null, specificity: null, refusal_share: null, met_share: null}

  # Totals 2 and 6 have a variance of 4. p1 (2, 3) has a covariance of 1 with them, and p3 (none, 3) of 3.
  - name: variance_shares_sum_to_one
    model: variance_shares
    given:
      - input: ref('member_scores')
        rows:
          - {member_id: a, session: 1, house: h, total: 2, total_balanced: 4}
          - {member_id: b, session: 1, house: h, total: 6, total_balanced: 6}
          - {member_id: silent, session: 1, house: h}
          - {member_id: alone, session: 1, house: other, total: 1}
      - input: ref('int_parliament__member_components')
        rows:
          - {member_id: a, session: 1, house: h, score: p1, adjusted_value: 2, balanced_value: 4}
          - {member_id: b, session: 1, house: h, score: p1, adjusted_value: 3, balanced_value: 6}
          - {member_id: b, session: 1, house: h, score: p3, adjusted_value: 3}
          - {member_id: alone, session: 1, house: other, score: p1, adjusted_value: 1}
    expect:
      rows:
        - {house: h, score: p1, member_count: 2, variance_share: 0.25, balanced_variance_share: 1}
        - {house: h, score: p3, member_count: 1, variance_share: 0.75, balanced_variance_share: 0}
        - {house: other, score: p1, member_count: 1, variance_share: null, balanced_variance_share: null}

  # Two members have 1 seat and two have 9. total follows seats, p6 opposes them, and total_balanced is flat.
  - name: faction_size_effects_compare_the_top_with_everyone
    model: faction_size_effects
    given:
      - input: ref('parliament_parameters')
        rows: [{name: small_faction_seats, value: 1}, {name: top_member_count, value: 2}]
      - input: ref('member_scores')
        format: csv
        rows: |
          member_id,session,house,seats,total,p6,total_balanced
          a,1,h,1,2,20,1
          b,1,h,1,2,20,1
          c,1,h,9,4,12,1
          d,1,h,9,4,12,1
          e,1,h,,99,,1
    expect:
      format: csv
      rows: |
        measure,member_count,seats_correlation,seats_rank_correlation,small_faction_share,small_faction_top_share
        total,4,1,1,0.5,0
        p6,4,-1,-1,0.5,1
        total_balanced,4,,,0.5,

  # With z = 2, Wilson's interval for a half of n is 0.5 ± 1 / √(n + 4).
  # even:  each meeting meets half of its requests, so all 12 count: 0.5 ± 0.25.
  # lumpy: one meeting meets all and the other none, so they count as one: 0.5 ± 0.447.
  - name: a_ministrys_interval_widens_where_meetings_differ
    model: ministry_scores
    given:
      - {input: ref('uncertainty_parameters'), rows: [{name: share_interval_z, value: 2}]}
      - input: ref('answers')
        rows: [{assembly: a, session: 1, ministry: even}, {assembly: a, session: 1, ministry: lumpy}]
      - {input: ref('commitments'), rows: [{assembly: a, session: 1, ministry: even}]}
      - input: ref('responses')
        format: sql
        rows: |
          select 'a' as assembly, 1 as session, ministry, n // 6 as meeting_id, if(ministry = 'even', n % 2 = 0, n < 6) as is_met,
            if(is_met, 'answered', 'refused') as outcome
          from range(12) as requests (n), unnest(['even', 'lumpy']) as ministries (ministry)
    expect:
      rows:
        - {ministry: even, request_count: 12, commitment_count: 1, refused_share: 0.5, met_share_upper: 0.75}
        - {ministry: lumpy, request_count: 12, commitment_count: 0, refused_share: 0.5, met_share_upper: 0.9472135955}

  # With z = 2, Wilson's interval is 0.5 ± 0.25 for 6 of 12, and 0.2 to 1 for 1 of 1. The faction's request to a
  # witness and the one with no outcome do not count, and a responder without a ministry adds to none.
  - name: responders_ministries_and_factions_get_shares_with_intervals
    model: outcome_shares
    overrides:
      macros: {all_outcomes: [refused]}
    given:
      - {input: ref('uncertainty_parameters'), rows: [{name: share_interval_z, value: 2}]}
      - input: ref('responses')
        format: sql
        rows: |
          select 'a' as assembly, 1 as session, if(n < 12, 'minister', 'witness') as responder_id,
            if(n < 12, 'ministry', null) as ministry, (n // 6)::varchar as meeting_id, n % 2 = 1 as is_met,
            if(is_met, 'answered', 'refused') as outcome
          from range(13) as requests (n)
      - input: ref('requests')
        rows: [{question_id: q, outcome: refused}, {question_id: q}, {question_id: w, outcome: answered}]
      - input: ref('exchanges')
        rows:
          - {question_id: q, member_id: m, session: 1, is_credited: true}
          - {question_id: w, member_id: m, session: 1, is_credited: false}
      - {input: ref('utterances'), rows: [{utterance_id: q, meeting_id: x}, {utterance_id: w, meeting_id: x}]}
      - {input: ref('member_scores'), rows: [{member_id: m, session: 1, assembly: a, house: h, faction: f}]}
    expect:
      rows:
        - {kind: responder, house: null, name: minister, outcome_count: 6, request_count: 12, lower: 0.25, upper: 0.75}
        - {kind: responder, house: null, name: witness, outcome_count: 1, request_count: 1, lower: 0.2, upper: 1}
        - {kind: ministry, house: null, name: ministry, outcome_count: 6, request_count: 12, lower: 0.25, upper: 0.75}
        - {kind: faction, house: h, name: f, outcome_count: 1, request_count: 1, lower: 0.2, upper: 1}

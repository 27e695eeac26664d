unit_tests:
  - name: a_report_tells_the_stage_reached
    model: stg_parliament__bill_reports
    given:
      - input: ref('bill_votes')
        rows: [{result: 可決, outcome: passed}, {result: 修正, outcome: amended}, {result: 否決, outcome: rejected}]
      - input: source('legislation', 'bills')
        format: csv
        rows: |
          title,referred_on,lower_decided_on,lower_result,upper_decided_on,upper_result,promulgated_on,is_enacted
          filed,,,,,,,
          carried_over,2025-01-24,2025-06-20,閉会中審査,,,,false
          lost,2025-01-24,2025-03-01,否決,,,,
          lost_in_the_second_house,,2025-03-01,可決,2025-03-09,否決,,
          sent_back,,2025-03-01,可決,2025-03-09,修正,,
          passed_by_both,,2025-03-01,修正,2025-03-09,可決,,
          overridden,,2025-03-01,可決,2025-03-09,否決,2025-04-01,
          said_to_be_law,,,,,,,true
    expect:
      rows:
        - {title: filed, stage: submitted}
        - {title: carried_over, stage: referred}
        - {title: lost, stage: voted}
        - {title: lost_in_the_second_house, stage: passed_one_house}
        - {title: sent_back, stage: passed_one_house}
        - {title: passed_by_both, stage: enacted}
        - {title: overridden, stage: enacted}
        - {title: said_to_be_law, stage: enacted}

  - name: a_bill_counts_once_with_the_weight_of_its_class
    model: bills
    given:
      - {input: ref('bills_parameters'), rows: [{name: committee_bill_weight, value: 0}]}
      - input: ref('bill_classes')
        rows:
          - {bill_class: partial_revision, precedence: 1, title_pattern: 改正$, weight: 5}
          - {bill_class: new_act, precedence: 2, title_pattern: ., weight: 10}
      - input: ref('stg_parliament__bill_reports')
        format: csv
        rows: |
          bill_id,source,kind,submitted_session,session,title,submitters,submitting_body,stage,stage_number,weight
          carried,shugiin,衆法,1,1,新,"[a,b]",,referred,2,
          carried,sangiin,衆法,1,2,新,[a],,enacted,5,
          pending,shugiin,衆法,1,2,改正（衆法第一号）,[a],,voted,3,
          pending,shugiin,衆法,1,3,改正,[a],,referred,2,
          chair,shugiin,衆法,1,1,新,[c],総務委員長,enacted,5,
          drafted,shugiin,衆法,1,2,改正,[c],総務委員長,enacted,5,
          drafted,plain,衆法,1,,「改　正」,"[a,b]",,enacted,5,
          weighed,plain,参法,1,,新,[a],,enacted,5,3
          cabinet,plain,閣法,1,,新,[a],,enacted,5,3
    expect:
      format: csv
      rows: |
        bill_id,session,submitters,is_committee_bill,weight,stage,is_enacted
        carried,2,a; b,false,10,enacted,true
        pending,2,a,false,5,voted,false
        chair,1,c,true,0,enacted,true
        drafted,2,a; b,true,5,enacted,true
        weighed,1,a,false,3,enacted,true
        cabinet,1,,false,0,enacted,true

  - name: an_older_page_does_not_name_the_submitters
    model: bills
    given:
      - {input: ref('bills_parameters'), rows: [{name: committee_bill_weight, value: 0}]}
      - {input: ref('bill_classes'), rows: []}
      - input: ref('stg_parliament__bill_reports')
        format: csv
        rows: |
          bill_id,source,kind,session,submitters,submitter_count,stage_number,referred_on,path
          withdrew,shugiin,衆法,1,"[a,b,c]",3,1,,a_old
          withdrew,shugiin,衆法,1,"[a,b]",2,2,2025-03-01,new
          withdrew,sangiin,衆法,1,[a],2,4,2025-03-01,list
          replaced,shugiin,衆法,1,"[a,b]",2,2,2025-03-01,a_old
          replaced,shugiin,衆法,1,"[a,c]",2,2,2025-04-01,new
    expect:
      rows:
        - {bill_id: withdrew, submitters: a; b}
        - {bill_id: replaced, submitters: a; c}

  # half: p = (½, ½, 0) and q = (½, 0, ½) mix to (½, ¼, ¼), so JSD = 1.5 − (1 + 1) / 2 = 0.5.
  # other: no word in common, and the entropy rises from 0 to 1.
  - name: impact_is_the_jensen_shannon_divergence
    model: amendments
    given:
      - input: ref('bills_parameters')
        rows: [{name: adopted_amendment_weight, value: 5}, {name: unadopted_amendment_weight, value: 0}]
      - {input: ref('bills'), rows: []}
      - input: source('legislation', 'amendments')
        rows:
          - {amendment_id: half, is_adopted: true}
          - {amendment_id: other, is_adopted: false}
          - {amendment_id: same, is_adopted: false, weight: 2}
          - {amendment_id: deleted, is_adopted: true}
      - input: ref('int_parliament__amendment_words')
        format: csv
        rows: |
          amendment_id,word,before_count,after_count
          half,a,1,1
          half,b,1,0
          half,c,0,1
          other,a,3,0
          other,b,0,1
          other,c,0,1
          same,a,1,2
          same,b,1,2
          deleted,a,1,0
          deleted,b,1,0
    expect:
      rows:
        - {amendment_id: half, weight: 5, impact: 0.5, entropy_change: 0}
        - {amendment_id: other, weight: 0, impact: 1, entropy_change: 1}
        - {amendment_id: same, weight: 2, impact: 0, entropy_change: 0}
        - {amendment_id: deleted, weight: 5, impact: 1, entropy_change: -1}

  # Three submitters share 2 + 1 + 1. A lead with six unnamed others gets 2/8, and nobody the rest.
  - name: the_lead_counts_twice
    model: int_parliament__submitters
    given:
      - {input: ref('bills_parameters'), rows: [{name: lead_share, value: 2}]}
      - input: ref('bills')
        rows:
          - {bill_id: listed, submitters: a; b; c, submitter_count: 3}
          - {bill_id: unlisted, submitters: a, submitter_count: 7}
          - {bill_id: cabinet}
      - {input: ref('amendments'), rows: [{amendment_id: x, submitters: b, submitter_count: 1}]}
    expect:
      rows:
        - {mention_id: listed/1, name: a, contribution_ratio: 0.5}
        - {mention_id: listed/2, name: b, contribution_ratio: 0.25}
        - {mention_id: listed/3, name: c, contribution_ratio: 0.25}
        - {mention_id: unlisted/1, name: a, contribution_ratio: 0.25}
        - {mention_id: amendment-x/1, name: b, contribution_ratio: 1}

  # law: 0.5 × 10 × 1 = 5. lost: 1 × 10 × 0 = 0. The amendment: 0.5 × 5 × 0.25 = 0.625.
  - name: p5_credits_enacted_bills_and_weighed_amendments
    model: bill_credits
    given:
      - {input: ref('members'), rows: [{member_id: m}]}
      - input: ref('bills')
        rows: [{bill_id: law, weight: 10, is_enacted: true}, {bill_id: lost, weight: 10, is_enacted: false}]
      - {input: ref('amendments'), rows: [{amendment_id: x, weight: 5, impact: 0.25}]}
      - input: ref('int_parliament__submitters')
        rows:
          - {mention_id: lead, item_id: law, bill_id: law, position: 1, contribution_ratio: 0.5}
          - {mention_id: respelt, item_id: law, bill_id: law, position: 2, contribution_ratio: 0.25}
          - {mention_id: stranger, item_id: law, bill_id: law, position: 3, contribution_ratio: 0.25}
          - {mention_id: alone, item_id: lost, bill_id: lost, position: 1, contribution_ratio: 1}
          - {mention_id: mover, item_id: amendment-x, bill_id: law, amendment_id: x, position: 1, contribution_ratio: 0.5}
      - input: ref('int_parliament__speakers')
        rows:
          - {mention_id: lead, member_id: m}
          - {mention_id: respelt, member_id: m}
          - {mention_id: stranger}
          - {mention_id: alone, member_id: m}
          - {mention_id: mover, member_id: m}
    expect:
      rows:
        - {mention_id: lead, credit: 5}
        - {mention_id: alone, credit: 0}
        - {mention_id: mover, credit: 0.625}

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

  # Meetings 1 and 4 of one committee leave 2 missing; speeches 1 and 3, and 2 alone, leave 1 each.
  - name: gaps_in_the_numbering_are_missing_records
    model: int_parliament__numbering_gaps
    given:
      - input: ref('stg_parliament__utterances')
        rows:
          - {session: 1, modality: oral, meeting_id: 121704376X00120250304, speech_order: 1}
          - {session: 1, modality: oral, meeting_id: 121704376X00120250304, speech_order: 3}
          - {session: 1, modality: oral, meeting_id: 121704376X00420250311, speech_order: 2}
      - input: source('parliament', 'written_questions')
        rows: [{session: 1, house: a, number: 1, question: q}, {session: 1, house: b, number: 5, question: q}]
      - {input: ref('bills'), rows: [{submitted_session: 2, kind: 衆法, number: 1}]}
    expect:
      format: csv
      rows: |
        session,missing_meeting_count,missing_speech_count,missing_written_question_count,missing_bill_count
        1,2,2,4,
        2,,,,0

unit_tests:
  - name: debate_vote_is_the_declared_winner_or_else_the_higher_total
    model: ballots
    given:
      - input: ref('stg_debate__ballots')
        format: csv
        rows: |
          debate_id,judge_id,declared_winner
          d,higher,
          d,level,
          d,overruled,N
          d,abstains,draw
          d,gap,
      - input: ref('int_debate__totals')
        format: csv
        rows: |
          debate_id,judge_id,side,total
          d,higher,A,30
          d,higher,N,31
          d,level,A,30
          d,level,N,30
          d,overruled,A,31
          d,overruled,N,30
          d,abstains,A,31
          d,abstains,N,30
          d,gap,A,30
          d,gap,N,
    expect:
      rows:
        - {judge_id: higher, vote: N, is_complete: true, is_low_point_win: false}
        - {judge_id: level, vote: null, is_complete: true, is_low_point_win: false}
        - {judge_id: overruled, vote: N, is_complete: true, is_low_point_win: true}
        - {judge_id: abstains, vote: null, is_complete: true, is_low_point_win: false}
        - {judge_id: gap, vote: null, is_complete: false, is_low_point_win: false}

  - name: debate_points_and_votes_each_name_a_winner
    description: In `split`, A has 31 + 31 + 20 = 82 points and two votes, N 30 + 30 + 40 = 100 and one.
    model: debates
    given:
      - input: ref('int_debate__rubrics')
        rows: [{debate_id: split}, {debate_id: short_panel}, {debate_id: empty}]
      - input: ref('int_debate__missing_ballots')
        rows: [{debate_id: short_panel, is_required: true}, {debate_id: split, is_required: false}]
      - input: ref('ballots')
        format: csv
        rows: |
          debate_id,judge_id,total_a,total_n,vote,is_complete
          split,x,31,30,A,true
          split,y,31,30,A,true
          split,z,20,40,N,true
          short_panel,x,31,30,A,true
    expect:
      format: csv
      rows: |
        debate_id,status,points_a,points_n,votes_a,votes_n,winner,winner_by_votes
        split,complete,82,100,2,1,N,A
        short_panel,incomplete,31,30,1,0,,
        empty,incomplete,,,0,0,,

  - name: debate_judges_are_compared_with_their_own_panel
    description: >
      On a scale of 10 to 50 the levels are 0.75, 0.5 and 0.25 and A's leads 0.5, 0 and -0.25. So x has severity
      (0.5 + 0.25) / 2 - 0.75 and bias 0.5 - (0 - 0.25) / 2. The lone ballot of x changes neither.
    model: judges
    given:
      - input: ref('debates')
        rows:
          - {debate_id: panel, ballot_count: 3, winner_by_votes: A}
          - {debate_id: alone, ballot_count: 1, winner_by_votes: N}
      - input: ref('ballots')
        format: csv
        rows: |
          debate_id,judge_id,total_a,total_n,min_total,max_total,vote,is_complete
          panel,x,50,30,10,50,A,true
          panel,y,30,30,10,50,A,true
          panel,z,15,25,10,50,N,true
          alone,x,10,11,10,50,N,true
    expect:
      rows:
        - {judge_id: x, ballot_count: 2, decided_count: 1, severity: -0.375, side_bias: 0.625, dissent_rate: 0}
        - {judge_id: y, ballot_count: 1, decided_count: 1, severity: 0, side_bias: -0.125, dissent_rate: 0}
        - {judge_id: z, ballot_count: 1, decided_count: 1, severity: 0.375, side_bias: -0.5, dissent_rate: 1}

  - name: debate_alpha_is_one_minus_observed_over_expected_disagreement
    description: >
      The units of `logic` are (1, 2) and (4, 5). Observed disagreement is 1. The six pairs differ by squares
      1, 9, 16, 4, 9 and 1, so 40 / 6 is expected and alpha is 0.85. As ranks 1 to 4, 20 / 6 is expected: 0.7.
      The score that no second judge gave is left out.
    model: agreement
    given:
      - input: ref('scores')
        format: csv
        rows: |
          criterion,debate_id,side,score,min_score,max_score
          logic,d,A,1,1,5
          logic,d,A,2,1,5
          logic,d,N,4,1,5
          logic,d,N,5,1,5
          logic,e,A,5,1,5
          same,d,A,3,1,5
          same,d,A,3,1,5
          alone,d,A,3,1,5
    expect:
      rows:
        - {criterion: logic, alpha: 0.85, alpha_ordinal: 0.7, unit_count: 2, score_count: 4}
        - {criterion: same, alpha: null, alpha_ordinal: null, unit_count: 1, score_count: 2}
        - {criterion: alone, alpha: null, alpha_ordinal: null, unit_count: 0, score_count: 0}

  - name: debate_standings_add_up_each_participants_results
    model: standings
    given:
      - input: ref('debates')
        rows: [{participant_a: owl, participant_n: idle}]
      - input: ref('int_debate__results')
        format: csv
        rows: |
          participant,debate_id,points,points_against,outcome
          owl,1,30,20,1
          owl,2,25,25,0.5
          owl,3,10,40,0
          owl,4,21,20,1
      - input: ref('int_debate__ratings')
        rows: [{participant: owl, rating: 0.123456, rating_pool: owl}]
    expect:
      format: csv
      rows: |
        participant,debate_count,wins,draws,losses,points,points_against,rating,rating_rank
        owl,4,2,1,1,86,105,0.1235,1
        idle,0,0,0,0,,,,

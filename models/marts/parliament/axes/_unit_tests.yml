unit_tests:
  # 2002 is a forecast, so 2003 has no year before it. A quarter is compared with its own quarter, never with
  # a year.
  - name: a_yearly_rate_compares_with_the_same_period_a_year_before
    model: indicator_observations
    given:
      - input: source('macro', 'observations')
        rows:
          - {series: cpi, period: "2000", period_months: 12, starts_on: 2000-01-01, value: 16, is_forecast: false}
          - {series: cpi, period: "2001", period_months: 12, starts_on: 2001-01-01, value: 20, is_forecast: false}
          - {series: cpi, period: "2002", period_months: 12, starts_on: 2002-01-01, value: 80, is_forecast: true}
          - {series: cpi, period: "2003", period_months: 12, starts_on: 2003-01-01, value: 90, is_forecast: false}
          - {series: cpi, period: "2004", period_months: 12, starts_on: 2004-01-01, value: 0, is_forecast: false}
          - {series: cpi, period: 2000-Q1, period_months: 3, starts_on: 2000-01-01, value: 10, is_forecast: false}
          - {series: cpi, period: 2000-Q2, period_months: 3, starts_on: 2000-04-01, value: 11, is_forecast: false}
          - {series: cpi, period: 2001-Q1, period_months: 3, starts_on: 2001-01-01, value: 15, is_forecast: false}
    expect:
      rows:
        - {period: "2000", yearly_rate: null}
        - {period: "2001", yearly_rate: 25}
        - {period: "2002", yearly_rate: null}
        - {period: "2003", yearly_rate: null}
        - {period: "2004", yearly_rate: null}
        - {period: 2000-Q1, yearly_rate: null}
        - {period: 2000-Q2, yearly_rate: null}
        - {period: 2001-Q1, yearly_rate: 50}

  # Four members who agree have the least spread, 0.5, so the mean's error is 0.25 and a change's is 0.354.
  # Session 2 has one member and is passed over. 0.5 is under two errors of a change, and 1 is over.
  - name: an_assemblys_position_moves_only_beyond_noise_and_with_enough_members
    model: axis_positions
    given:
      - {input: ref('uncertainty_parameters'), rows: [{name: min_band_members, value: 4}]}
      - input: ref('axes_parameters')
        rows: [{name: min_position_spread, value: 0.5}, {name: min_shift_errors, value: 2}]
      - input: ref('member_scores')
        format: sql
        rows: |
          select 'a' as assembly, session, member_id from range(1, 6) as s (session), range(4) as m (member_id)
      - input: ref('axis_shifts')
        format: sql
        rows: |
          select session, member_id, 'x' as axis, 2 as utterance_count, null::date as last_spoken_on,
            [0, -1, 0.5, -0.75, 0.75][session]::double as position
          from range(1, 6) as s (session), range(4) as m (member_id) where session != 2 or member_id = 0
    expect:
      rows:
        - {session: 1, utterance_count: 8, lower: -0.5, upper: 0.5, previous_session: null, verdict: no_earlier_session}
        - {session: 2, utterance_count: 2, lower: null, upper: null, previous_session: null, verdict: too_few_members}
        - {session: 3, utterance_count: 8, lower: 0, upper: 1, previous_session: 1, verdict: within_noise}
        - {session: 4, utterance_count: 8, lower: -1, upper: -0.25, previous_session: 3, verdict: fell}
        - {session: 5, utterance_count: 8, lower: 0.25, upper: 1, previous_session: 4, verdict: rose}

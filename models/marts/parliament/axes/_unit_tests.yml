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

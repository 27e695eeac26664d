raw.parliament_observations:
  - update raw.parliament_observations set starts_on = '1024-01-01'
parliament.axis_shifts:
  - update parliament.axis_shifts set position = null
  - update parliament.axis_shifts set position = 40, previous_session = session

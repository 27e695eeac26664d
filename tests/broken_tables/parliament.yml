raw.parliament_speeches:
  - >
    update raw.parliament_speeches set diet_session = 2025, spoken_on = '0225-01-01', speech_order = 1,
    speaker = null, speaker_label = null, url = null
raw.parliament_written_questions:
  - update raw.parliament_written_questions set session = 0, submitted_on = '2925-01-01'
raw.parliament_seats:
  - update raw.parliament_seats set as_of = '1025-01-01', first_elected_year = 19, terms = 2019
parliament.utterances:
  - update parliament.utterances set role = 'heckler', information_density = 101
  - delete from parliament.utterances
parliament.exchanges:
  - >
    update parliament.exchanges set similarity = -0.1, coverage = 1.1, answer_rate = 2, specificity = -1,
    semantic_density = 1.1, svdp = -1, request_count = 0, member_id = null, resonance = 3
  - delete from parliament.exchanges
parliament.requests:
  - update parliament.requests set met_probability = 1.1, novelty = -1, outcome = 'ignored'
parliament.commitments:
  - update parliament.commitments set amount_yen = -1, due_on = '1999-01-01'
parliament.ministry_scores:
  - update parliament.ministry_scores set met_share = 2, met_share_lower = -1, met_share_upper = 2
parliament.member_scores:
  - update parliament.member_scores set p1_raw = 101, p2 = -1, p3 = -1, p5 = -1, seats = 0
  - update parliament.member_scores set seats = null
  - delete from parliament.member_scores
parliament.responder_scores:
  - update parliament.responder_scores set answer_rate = 1.1, refusal_share = 1.1
parliament.modality_factors:
  - update parliament.modality_factors set sigma = 0
parliament.faction_seats:
  - update parliament.faction_seats set member_count = 930
  - delete from parliament.faction_seats
parliament.labels:
  - update parliament.labels set is_applied = false

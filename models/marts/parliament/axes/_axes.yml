models:
  - name: axis_shifts
    description: >
      One row per member, session and axis on which they said anything. adaptation = delta_position ×
      delta_indicator, and P4 is its mean over the axes that are in P4. Where it is null, null_reason says why.
      A position reflects wording; read axis_sentences before quoting one.
    data_tests:
      - unique_key: {name: one_shift_per_member_session_and_axis, arguments: {columns: [member_id, session, axis]}}
      - holds:
          name: a_shift_has_an_adaptation_or_a_reason
          arguments: {expression: (adaptation is null) != (null_reason is null)}
    columns:
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: axis, data_type: varchar, description: "The axis, as in the seed policy_axes."}
      - {name: position, data_type: double, description: "The mean over their on-topic utterances, each the mean of its rows in axis_sentences. The poles lie at −1 and 1."}
      - {name: delta_position, data_type: double, description: "ΔP = position − previous_position; null with too few utterances on a side, or sides too far apart."}
      - {name: delta_indicator, data_type: double, description: "ΔE = (indicator_value − previous_indicator_value) / indicator_deviation, capped; null wherever adaptation is."}
      - {name: adaptation, data_type: double, description: "ΔP × ΔE. Positive if they moved the way the indicator did."}
      - {name: adjusted_adaptation, data_type: double, description: The same with each utterance's position multiplied by its σ first.}
      - {name: is_in_p4, data_type: boolean, description: Whether the axis enters P4.}
      - {name: null_reason, data_type: varchar, description: "`too_few_utterances`, `no_earlier_session`, `too_far_apart`, `no_observation`, `same_observation` or `too_little_history`; null where there is an adaptation."}
      - {name: delta_position_error, data_type: double, description: "The standard error of ΔP, from the spread of the utterances on each side; null without a ΔP or with one utterance on a side."}
      - {name: utterance_count, data_type: bigint, description: Their on-topic questions and statements in the session.}
      - {name: last_spoken_on, data_type: date, description: "The day of the last of them, which is this side's time."}
      - {name: previous_session, data_type: integer, description: Their last earlier session with enough on-topic utterances; null if there is none.}
      - {name: previous_position, data_type: double, description: position in previous_session.}
      - {name: previous_utterance_count, data_type: bigint, description: utterance_count in previous_session.}
      - {name: previous_spoken_on, data_type: date, description: last_spoken_on in previous_session.}
      - {name: indicator, data_type: varchar, description: The indicator that the axis is tied to.}
      - {name: series, data_type: varchar, description: "The series of indicator_observations that served; null without a ΔP, or without an observation on both sides."}
      - {name: period, data_type: varchar, description: Its latest period that ended before last_spoken_on.}
      - {name: indicator_value, data_type: double, description: "Its value then; of an index level, the year-on-year rate in per cent."}
      - {name: previous_period, data_type: varchar, description: Its latest period that ended before previous_spoken_on.}
      - {name: previous_indicator_value, data_type: double, description: indicator_value for previous_period.}
      - {name: indicator_deviation, data_type: double, description: "The sample standard deviation of its yearly changes up to previous_period; null if they are too few or all equal."}

  - name: axis_sentences
    description: >
      The evidence for axis_shifts: one row per axis and on-topic sentence of a member's question or statement.
      position is the projection of the sentence's unit vector on the axis.
    data_tests:
      - unique_key: {name: one_position_per_axis_and_sentence, arguments: {columns: [axis, utterance_id, sentence_number]}}
    columns:
      - {name: axis, data_type: varchar, description: "The axis, as in the seed policy_axes."}
      - {name: utterance_id, data_type: varchar, description: "The utterance, as in parliament.utterances."}
      - {name: sentence_number, data_type: integer, description: "The sentence's place in it, from 1."}
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: spoken_on, data_type: date, description: The day it was spoken or submitted.}
      - {name: modality, data_type: varchar, description: "`oral` or `written`."}
      - {name: sentence, data_type: varchar, description: Its text.}
      - {name: position, data_type: double, description: "P_pos. The means of the two poles' anchors lie at −1 and 1; a sentence may lie beyond."}
      - {name: nearest_anchor, data_type: varchar, description: "The text of the axis's anchor that it resembles most, on either pole."}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: The file that the utterance came from.}
      - {name: place, data_type: varchar, description: Its place in that file.}

  - name: indicator_observations
    description: One row per value read from parliament/macro, as given. A period without a value has no row.
    data_tests:
      - unique_key: {name: one_value_per_series_and_period, arguments: {columns: [series, period, is_forecast]}}
    columns:
      - {name: series, data_type: varchar, description: "The indicator's name or the publisher's code, in lower case."}
      - {name: period, data_type: varchar, description: "`2024`, `2024-Q3` or `2024-11`."}
      - {name: is_forecast, data_type: boolean, description: "A forecast or estimate, which P4 never uses."}
      - {name: period_months, data_type: integer, description: "12, 3 or 1."}
      - {name: starts_on, data_type: date, description: The period's first day.}
      - {name: ends_on, data_type: date, description: Its last day.}
      - {name: value, data_type: double, description: The value in the publisher's unit.}
      - {name: path, data_type: varchar, description: The file that it came from.}
      - {name: place, data_type: varchar, description: Its place in that file.}

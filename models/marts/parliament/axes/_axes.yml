models:
  - name: axis_shifts
    description: >-
      One row per member, session and policy axis on which they took a side. adaptation = delta_position ×
      delta_indicator, and P4 (adapting to events) is its mean over the axes where is_in_p4 is true. Where
      adaptation is null, null_reason says why. A position reflects wording, so read the sentences in
      parliament.axis_sentences before quoting one.
    data_tests:
      - unique_key: {name: one_shift_per_member_session_and_axis, arguments: {columns: [member_id, session, axis]}}
      - holds:
          name: a_shift_has_an_adaptation_or_a_reason
          arguments: {expression: (adaptation is null) != (null_reason is null)}
    columns:
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: axis, data_type: varchar, description: "{{ doc('axis') }}"}
      - name: position
        data_type: double
        description: >-
          The member's position on the axis in this session: the mean over their utterances that take a
          side on it. The two poles lie at −1 and 1.
      - name: delta_position
        data_type: double
        description: >-
          The change (ΔP) of the member's position on the axis since previous_session. Null if either session
          has too few utterances that take a side, or the two are too far apart.
      - name: delta_indicator
        data_type: double
        description: >-
          The change (ΔE) of the axis's indicator between the two sessions, in standard deviations of its
          yearly changes, capped at ±3 by default. Null if null_reason is set, unless to `within_noise`.
      - name: adaptation
        data_type: double
        description: >-
          The member's change of position × the change of the indicator (ΔP × ΔE). Positive if both moved the
          same way. {{ doc('raw') }} Null if null_reason is set.
      - name: adjusted_adaptation
        data_type: double
        description: >-
          The member's change of position × the change of the indicator (ΔP × ΔE). Positive if both moved the
          same way. {{ doc('adjusted') }} Null if null_reason is set.
      - name: is_in_p4
        data_type: boolean
        description: True if this axis counts towards P4 (adapting to events).
      - name: null_reason
        data_type: varchar
        description: >-
          Why the row has no adaptation: `too_few_utterances` that take a side; `no_earlier_session` with
          enough of them; the sessions are `too_far_apart`; the indicator has `no_observation` for the dates,
          the `same_observation` for both, or `too_little_history`; or the change of position is
          `within_noise`, which by default is under 2 standard errors. Null if there is an adaptation.
      - name: delta_position_error
        data_type: double
        description: >-
          The standard error of the member's change of position, from the spread of their utterances in the
          two sessions, which is taken to be at least 0.35 by default. Null if delta_position is null.
      - name: utterance_count
        data_type: bigint
        description: Number of the member's questions and statements that take a side on the axis in this session.
      - name: last_spoken_on
        data_type: date
        description: >-
          The date of the member's last utterance that takes a side on the axis in this session. The
          indicator is read as of this date.
      - name: previous_session
        data_type: integer
        description: >-
          The session compared with: the member's last earlier one with enough utterances that take a side on
          the axis. Null if there is none.
      - name: previous_position
        data_type: double
        description: >-
          The member's position on the axis in previous_session. The two poles lie at −1 and 1. Null if there
          is no such session.
      - name: previous_utterance_count
        data_type: bigint
        description: >-
          Number of the member's questions and statements that take a side on the axis in previous_session.
          Null if there is no such session.
      - name: previous_spoken_on
        data_type: date
        description: >-
          The date of the member's last utterance that takes a side on the axis in previous_session. Null if
          there is no such session.
      - name: indicator
        data_type: varchar
        description: The economic or social indicator that the axis is tied to, such as `cpi`.
      - name: series
        data_type: varchar
        description: >-
          The series of parliament.indicator_observations that was used for the indicator. Null if
          delta_position is null, or no series has an observation before both dates.
      - name: period
        data_type: varchar
        description: >-
          The indicator's latest period that ended before last_spoken_on, such as `2024-11`. Null if series is
          null.
      - name: indicator_value
        data_type: double
        description: >-
          The indicator's value in the latest period before last_spoken_on, in the publisher's unit. An index
          level is given as its year-on-year rate in per cent. Null if series is null.
      - name: previous_period
        data_type: varchar
        description: >-
          The indicator's latest period that ended before previous_spoken_on, such as `2023-11`. Null if
          series is null.
      - name: previous_indicator_value
        data_type: double
        description: >-
          The indicator's value in the latest period before previous_spoken_on, in the publisher's unit. An
          index level is given as its year-on-year rate in per cent. Null if series is null.
      - name: indicator_deviation
        data_type: double
        description: >-
          The sample standard deviation of the indicator's yearly changes up to previous_period, in the unit
          of indicator_value. Null if series is null, or the changes are too few or all equal.

  - name: axis_sentences
    description: >-
      The evidence for parliament.axis_shifts. One row per policy axis and sentence that takes a side on it,
      in a member's question or statement. position is the projection of the sentence's vector on the
      direction that tells the axis's two poles apart.
    data_tests:
      - unique_key: {name: one_position_per_axis_and_sentence, arguments: {columns: [axis, utterance_id, sentence_number]}}
    columns:
      - {name: axis, data_type: varchar, description: "{{ doc('axis') }}"}
      - {name: utterance_id, data_type: varchar, description: "{{ doc('utterance_id') }}"}
      - name: sentence_number
        data_type: integer
        description: The position of the sentence in its utterance, from 1.
      - {name: member_id, data_type: varchar, description: "{{ doc('member_id') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - name: spoken_on
        data_type: date
        description: The date on which the sentence was spoken, or its written question submitted.
      - {name: modality, data_type: varchar, description: "{{ doc('modality') }}"}
      - {name: sentence, data_type: varchar, description: The text of the sentence.}
      - name: position
        data_type: double
        description: >-
          The sentence's position on the policy axis. The example sentences (anchors) of the two poles average
          −1 and 1; a sentence may lie beyond them.
      - name: nearest_anchor
        data_type: varchar
        description: >-
          The text of the axis's example sentence (anchor), of either pole, that this sentence resembles most.
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: "{{ doc('path') }}"}
      - {name: place, data_type: varchar, description: "{{ doc('place') }}"}

  - name: indicator_observations
    description: >-
      The economic and social indicators that P4 reads. One row per series and period, and another for a
      forecast of it. The values come from the data folder's parliament/macro, unchanged. A period without a
      value has no row.
    data_tests:
      - unique_key: {name: one_value_per_series_and_period, arguments: {columns: [series, period, is_forecast]}}
    columns:
      - name: series
        data_type: varchar
        description: >-
          The name of the data series, in lower case: an indicator's name such as `cpi`, or the publisher's
          code.
      - name: period
        data_type: varchar
        description: >-
          The year, quarter or month that the value is for, written as `2024`, `2024-Q3` or `2024-11`.
      - name: is_forecast
        data_type: boolean
        description: True if the value is a forecast or an estimate. P4 (adapting to events) never uses those.
      - name: period_months
        data_type: integer
        description: "The length of the period in months: 12, 3 or 1."
      - {name: starts_on, data_type: date, description: The first day of the period that the value is for.}
      - {name: ends_on, data_type: date, description: The last day of the period that the value is for.}
      - name: value
        data_type: double
        description: The value of the series in the period, in the publisher's unit.
      - {name: path, data_type: varchar, description: "{{ doc('path') }}"}
      - {name: place, data_type: varchar, description: "{{ doc('place') }}"}
      - name: yearly_rate
        data_type: double
        description: >-
          The change of the series' value on the same period a year before (前年比), in per cent. P4 (adapting
          to events) reads it in place of the value where the indicator is an index, such as consumer prices.
          Null for a forecast, if the year before has only a forecast or no value, or if either value is not
          above 0.

  - name: axis_positions
    description: >-
      Where an assembly's members stood on a policy axis, and whether that moved beyond noise. One row per
      assembly, session and axis. Those who take a side differ between sessions, so a move need not mean that
      anyone changed their mind. It enters no score.
    data_tests:
      - unique_key: {name: one_position_per_assembly_session_and_axis, arguments: {columns: [assembly, session, axis]}}
    columns:
      - {name: assembly, data_type: varchar, description: "{{ doc('assembly') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: axis, data_type: varchar, description: "{{ doc('axis') }}"}
      - {name: member_count, data_type: integer, description: Number of members who took a side on the axis in the session.}
      - {name: utterance_count, data_type: integer, description: Number of utterances in which members took a side on the axis in the session.}
      - {name: last_spoken_on, data_type: date, description: The day of the session's last utterance that takes a side on the axis.}
      - {name: position, data_type: double, description: "The mean of the members' positions on the axis, whose two poles lie at −1 and 1."}
      - name: lower
        data_type: double
        description: >-
          The members' mean position less min_shift_errors (2) standard errors, and at least −1. Null with
          fewer than min_band_members (5) members.
      - name: upper
        data_type: double
        description: >-
          The members' mean position plus min_shift_errors (2) standard errors, and at most 1. Null with
          fewer than min_band_members (5) members.
      - name: previous_session
        data_type: integer
        description: The last earlier session in which enough members took a side. Null if there is none, or this one has too few.
      - name: delta_position
        data_type: double
        description: The change of the members' mean position since previous_session. Null where that is null.
      - name: verdict
        data_type: varchar
        description: >-
          `rose` or `fell` if the mean position changed by at least min_shift_errors (2) standard errors of the
          change, and `within_noise` if by less. Otherwise `too_few_members` or `no_earlier_session`.

-- What the data holds for each Diet session, and what it lacks for complete scores. One row per session.
with sessions as (
    select * from {{ ref('int_parliament__sessions') }}
),

records as (
    select
        session,
        count(distinct meeting_id) filter (modality = 'oral') as meeting_count,
        count(*) filter (modality = 'oral') as speech_count,
        count(*) filter (modality = 'written' and speech_order = 1) as written_question_count,
        count(*) filter (modality = 'written' and speech_order = 2 and not is_excerpt) as whole_answer_count
    from {{ ref('utterances') }}
    group by session
),

exchanges as (
    select
        session,
        count(*) as exchange_count,
        count(*) filter (semantic_density is null) as early_count
    from {{ ref('exchanges') }}
    group by session
),

shifts as (
    select
        session,
        count(delta_position) as compared_count,
        count(*) filter (null_reason = 'no_observation') as unobserved_count
    from {{ ref('axis_shifts') }}
    where is_in_p4
    group by session
),

gaps as (
    select * from {{ ref('int_parliament__numbering_gaps') }}
),

scores as (
    select
        session,
        count(*) as member_count,
        {% for score in all_scores() %}
            count({{ score }}) as {{ score }}_count,
        {% endfor %}
        count(*) filter (seats is null) as unseated_count
    from {{ ref('member_scores') }}
    group by session
),

counted as (
    select
        sessions.session,
        sessions.first_seen_on,
        sessions.last_seen_on,
        {% for column in ['meeting', 'speech', 'written_question', 'whole_answer'] %}
            coalesce(records.{{ column }}_count, 0) as {{ column }}_count,
        {% endfor %}
        coalesce(exchanges.exchange_count, 0) as exchange_count,
        sessions.listed_bill_count as bill_count,
        (
            select count(*) from {{ ref('amendments') }} as amendments
            where amendments.session = sessions.session
        ) as amendment_count,
        {% for item in ['meeting', 'speech', 'written_question', 'bill'] %}
            gaps.missing_{{ item }}_count,
        {% endfor %}
        (
            select count(distinct unmatched.speaker) from {{ ref('unmatched_names') }} as unmatched
            where unmatched.session = sessions.session
        ) as unmatched_name_count,
        {% for column in ['member'] + component_scores() %}
            coalesce(scores.{{ column }}_count, 0) as {{ column }}_count,
        {% endfor %}
        coalesce(scores.p6_count, 0) as p6_count
    from sessions
    left join gaps on sessions.session = gaps.session
    left join records on sessions.session = records.session
    left join exchanges on sessions.session = exchanges.session
    left join scores on sessions.session = scores.session
)

select
    counted.*,
    nullif(concat_ws(
        '; ',
        case
            when counted.speech_count = 0 then 'minutes (P1-P4)'
            when counted.missing_meeting_count > 0 or counted.missing_speech_count > 0
                then 'some minutes (P1-P4)'
        end,
        case
            when counted.written_question_count = 0 then 'written questions (P1-P4)'
            when counted.missing_written_question_count > 0 then 'some written questions (P1-P4)'
        end,
        case
            when counted.whole_answer_count < counted.written_question_count
                then 'whole written answers (P2, P3)'
            when counted.speech_count > 0 and counted.exchange_count = 0
                then 'questions with their answers (P2, P3)'
        end,
        case when exchanges.early_count > 0 then 'enough earlier utterances (P3)' end,
        case
            when counted.speech_count + counted.written_question_count = 0 then null
            when shifts.session is null then 'members speaking on an axis (P4)'
            when shifts.compared_count = 0 then 'enough on one axis in this and an earlier session (P4)'
            when shifts.unobserved_count > 0 then 'indicator values for these dates (P4)'
            when counted.p4_count = 0 then 'a measurable change in an indicator (P4)'
        end,
        case
            when counted.bill_count = 0 then 'bills (P5)'
            when sessions.anonymous_bill_count > 0 then 'submitters of enacted bills (P5)'
            when counted.missing_bill_count > 0 then 'some bills (P5)'
        end,
        case when counted.amendment_count = 0 then 'amendments (P5)' end,
        case when counted.member_count = 0 or scores.unseated_count > 0 then 'a roster of this term (P6)' end,
        case when counted.unmatched_name_count > 0 then 'members for some names (all scores)' end
    ), '') as lacks
from counted
inner join sessions on counted.session = sessions.session
left join exchanges on counted.session = exchanges.session
left join shifts on counted.session = shifts.session
left join scores on counted.session = scores.session

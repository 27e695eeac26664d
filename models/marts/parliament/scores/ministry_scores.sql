-- How each ministry's ministers and officials answered. One row per assembly, ministry and session.
{% set measures = all_outcomes() + ['met'] %}

with responses as (
    select * from {{ ref('responses') }}
    where ministry is not null
),

scores as (
    select
        assembly,
        session,
        ministry,
        count(distinct responder_id) as responder_count,
        count(*) as answer_count,
        favg(answer_rate order by answer_id) as answer_rate,
        fsum(specificity_sum order by answer_id) / nullif(sum(request_count), 0) as specificity
    from {{ ref('answers') }}
    where ministry is not null
    group by assembly, session, ministry
),

commitments as (
    select
        assembly,
        session,
        ministry,
        count(*) as commitment_count
    from {{ ref('commitments') }}
    group by assembly, session, ministry
),

{{ outcome_intervals('responses', 'assembly, session, ministry', measures) }},

wide as (
    select
        assembly,
        session,
        ministry,
        {% for measure in measures %}
            any_value(share) filter (measure = '{{ measure }}') as {{ measure }}_share,
            any_value(lower) filter (measure = '{{ measure }}') as {{ measure }}_share_lower,
            any_value(upper) filter (measure = '{{ measure }}') as {{ measure }}_share_upper,
        {% endfor %}
        any_value(meeting_count) as meeting_count,
        any_value(request_count) as request_count
    from intervals
    group by assembly, session, ministry
)

select
    scores.* exclude (assembly),  -- noqa: RF02
    coalesce(wide.meeting_count, 0) as meeting_count,
    cast(coalesce(wide.request_count, 0) as bigint) as request_count,
    coalesce(commitments.commitment_count, 0) as commitment_count,
    wide.* exclude (assembly, session, ministry, meeting_count, request_count),  -- noqa: RF02
    scores.assembly
from scores
left join wide
    on scores.assembly = wide.assembly
        and scores.session is not distinct from wide.session
        and scores.ministry = wide.ministry
left join commitments
    on scores.assembly = commitments.assembly
        and scores.session is not distinct from commitments.session
        and scores.ministry = commitments.ministry

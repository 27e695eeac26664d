-- The share of each outcome in what a responder or a ministry gave, and in what a faction got. One row per
-- assembly, session, such party to an exchange, and outcome.
with responses as (
    select * from {{ ref('responses') }}
),

-- As for a member's scores, what witnesses answered is left out.
asked as (
    select
        members.assembly,
        members.session,
        'faction' as kind,
        members.house,
        members.faction as name,
        questions.meeting_id,
        requests.outcome,
        requests.is_met
    from {{ ref('requests') }} as requests
    inner join {{ ref('exchanges') }} as exchanges on requests.question_id = exchanges.question_id
    inner join {{ ref('utterances') }} as questions on requests.question_id = questions.utterance_id
    inner join {{ ref('member_scores') }} as members
        on exchanges.member_id = members.member_id and exchanges.session = members.session
    where exchanges.is_credited and requests.outcome is not null and members.faction is not null
),

judged as (
    select * from asked
    {% for kind, column in [('responder', 'responder_id'), ('ministry', 'ministry')] %}
        union all
        select
            assembly,
            session,
            '{{ kind }}' as kind,
            null as house,
            {{ column }} as name,
            meeting_id,
            outcome,
            is_met
        from responses
        where {{ column }} is not null
    {% endfor %}
),

{{ outcome_intervals('judged', 'assembly, session, kind, house, name', all_outcomes()) }}

select
    assembly,
    session,
    kind,
    house,
    name,
    measure as outcome,
    cast(hit_count as integer) as outcome_count,
    cast(request_count as integer) as request_count,
    cast(meeting_count as integer) as meeting_count,
    share,
    lower,
    upper
from intervals

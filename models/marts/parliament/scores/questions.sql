-- What each question adds to its member's P1, P2 and P3, in parts that can be summed over any group. One row
-- per question of an identified member.
with items as (
    select * from {{ ref('int_parliament__dated_items') }}
    where is_asked
),

parts as (
    select
        item_id,
        member_id,
        session,
        house,
        day,
        term_start_on,
        faction,
        is_government,
        committee,
        max(amount) filter (score = 'p1') as p1_points,
        max(base) filter (score = 'p1') as char_count,
        max(amount) filter (score = 'p2') as p2_points,
        max(base) filter (score = 'p2') as request_count,
        max(amount) filter (score = 'p3') as p3_points
    from items
    group by all
),

outcomes as (
    select
        {% for outcome in all_outcomes() %}
            count(*) filter (outcome = '{{ outcome }}') as {{ outcome }}_count,
        {% endfor %}
        question_id
    from {{ ref('requests') }}
    group by question_id
)

select
    parts.item_id as question_id,
    utterances.assembly,
    parts.session,
    parts.house,
    parts.term_start_on,
    parts.day as spoken_on,
    parts.member_id,
    coalesce(term_factions.name, parts.faction) as faction,
    parts.is_government,
    parts.committee,
    utterances.venue,
    parts.p1_points,
    cast(parts.char_count as bigint) as char_count,
    parts.p2_points,
    cast(coalesce(parts.request_count, 0) as bigint) as request_count,
    parts.p3_points,
    {% for outcome in all_outcomes() %}
        coalesce(outcomes.{{ outcome }}_count, 0) as {{ outcome }}_count,
    {% endfor %}
    utterances.url
from parts
inner join {{ ref('utterances') }} as utterances on parts.item_id = utterances.utterance_id
left join outcomes on parts.item_id = outcomes.question_id and parts.request_count is not null
left join {{ ref('int_parliament__term_factions') }} as term_factions
    on parts.term_start_on = term_factions.term_start_on
        and parts.house = term_factions.house
        and parts.faction = term_factions.faction

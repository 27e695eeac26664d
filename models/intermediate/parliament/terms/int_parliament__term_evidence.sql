-- The input of the bootstrap for terms of office. One row per term, house, thing scored, score, summand and
-- unit.
--
-- `kind` says what is scored, and `name` which one:
--
--     member       a member
--     beyond       a member's rate, less what colleagues get in the same committees
--     faction      a faction, while it was on one side
--     committee    a committee
--     side         the government's side or the opposition
--     gap          the first of those less the second
with units as (
    select * from {{ ref('int_parliament__term_units') }}
),

rates as (
    select * from units
    where score in {{ rate_scores() }}
),

-- A P5 of 0 alone makes no total.
totals as (
    select
        units.* replace (
            'p6' as score,
            units.amount * {{ actual_faction_factor('members.seats') }} as amount
        )
    from units
    inner join {{ ref('int_parliament__term_members') }} as members
        on units.term_start_on = members.term_start_on
            and units.house = members.house
            and units.member_id = members.member_id
    where units.score != 'p3_per_question' and members.seats is not null
    qualify bool_or(units.is_evidence) over (partition by units.term_start_on, units.house, units.member_id)
),

beyond as (
    select rates.* replace (rates.amount - rates.base * expected.expected_rate as amount)
    from rates
    inner join {{ ref('int_parliament__committee_expectations') }} as expected
        on rates.term_start_on = expected.term_start_on
            and rates.house = expected.house
            and rates.score = expected.score
            and rates.member_id = expected.member_id
            and rates.committee = expected.committee
),

factions as (
    select
        rates.*,
        coalesce(term_factions.name, rates.faction) as name
    from rates
    left join {{ ref('int_parliament__term_factions') }} as term_factions
        on rates.term_start_on = term_factions.term_start_on
            and rates.house = term_factions.house
            and rates.faction = term_factions.faction
    where rates.faction is not null
),

sided as (
    select * from rates
    where is_government is not null
    qualify count(distinct is_government) over (partition by term_start_on, house, score) = 2
),

named as (
    {% for kind, source, name in [
        ('member', 'units', 'member_id'),
        ('member', 'totals', 'member_id'),
        ('beyond', 'beyond', 'member_id'),
        ('committee', 'rates', 'committee'),
        ('side', 'sided', 'is_government'),
    ] %}
        select
            *,
            '{{ kind }}' as kind,
            cast({{ name }} as varchar) as name
        from {{ source }}
        union all by name
    {% endfor %}
    select
        *,
        'faction' as kind
    from factions
    union all by name
    select
        * replace (cast(is_government as varchar) as term, if(is_government, amount, -amount) as amount),
        'gap' as kind,
        '' as name
    from sided
),

summed as (
    select
        term_start_on,
        house,
        kind,
        name,
        if(kind = 'faction', coalesce(cast(is_government as varchar), ''), '') as side,
        score,
        term,
        unit,
        bool_or(is_evidence) as is_evidence,
        list(distinct member_id) as member_ids,
        fsum(amount order by member_id, session) as amount,
        sum(base) as base
    from named
    group by all
),

counted as (
    select
        *,
        count(*) filter (is_evidence) over (
            partition by term_start_on, house, kind, name, side, score, term
        ) as unit_count
    from summed
)

-- A score has as much evidence as its summand with the fewest units, and P6 as its fullest.
select
    * exclude (is_evidence, unit_count),
    if(score = 'p6', max(unit_count) over of_score, min(unit_count) over of_score) as evidence_count,
    -- A ratio needs two meetings to show any spread.
    evidence_count >= if(score in ('p3', 'p5', 'p6'), 1, 2) as is_resampled
from counted
window of_score as (partition by term_start_on, house, kind, name, side, score)

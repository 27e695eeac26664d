-- The input of the bootstrap: every score as it is (variation ''), and again under each variation of a
-- constant that changes it. One row per variation, member, session, score, term and unit.
{% set p6_constants = ['faction_scale', 'min_seats', 'seats_exponent'] %}

with units as (
    select * from {{ ref('int_parliament__score_units') }}
),

variations as (
    select * from {{ ref('int_parliament__variations') }}
),

changes as materialized (
    select * from {{ ref('int_parliament__varied_amounts') }}
),

moved as (
    select
        '' as variation,
        session,
        score
    from units
    union distinct
    select
        variation,
        session,
        unnest([score, 'p6']) as score
    from changes
    union distinct
    select
        variation,
        session,
        'p6' as score
    from variations
    where ratio != 1 and replace(constant, 'parliament_parameters.', '') in {{ p6_constants }}
),

cases as (
    select
        {% for name in p6_constants %}
            if(
                variations.constant = 'parliament_parameters.{{ name }}',
                variations.varied_value,
                {{ parameter('parliament', name) }}
            ) as {{ name }},
        {% endfor %}
        moved.*
    from moved
    left join variations on moved.variation = variations.variation and moved.session = variations.session
)

select
    cases.variation,
    units.session,
    units.house,
    units.score,
    units.member_id,
    units.evidence_count,
    units.term,
    units.unit,
    units.base,
    (units.amount + coalesce(changes.change, 0)) * if(
        units.score = 'p6',
        {{ faction_factor('units.seats', 'cases.faction_scale', 'cases.min_seats', 'cases.seats_exponent') }},
        1
    ) as amount,
    -- A ratio needs two meetings to show any spread. A variation is resampled only where it could have a
    -- band, as its intervals are not published.
    units.evidence_count >= case
        when cases.variation != '' then {{ parameter('uncertainty', 'min_band_evidence') }}
        when units.score in ('p1', 'p2', 'p4') then 2
        else 1
    end as is_resampled
from units
inner join cases on units.session = cases.session and units.score = cases.score
left join changes
    on cases.variation = changes.variation
        and units.session = changes.session
        and units.member_id = changes.member_id
        and units.term = changes.term
        and units.unit = changes.unit

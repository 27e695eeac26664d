-- P1 to P5 broken down into items (questions, utterances and bills), for resampling. One row per member,
-- session, score, term and item.
--
-- A score is the sum of its terms. A term is Σ amount over its items or, if they have a base, Σ amount / Σ
-- base. A unit is a meeting, written question or bill. Its items are not independent, so they are resampled
-- together.
with components as (
    select * from {{ ref('int_parliament__member_components') }}
),

utterances as (
    select * from {{ ref('utterances') }}
),

factors as (
    select * from {{ ref('modality_factors') }}
),

shifts as (
    select
        *,
        delta_indicator / count(*) over (partition by member_id, session) as coefficient
    from {{ ref('axis_shifts') }}
    where is_in_p4 and adaptation is not null
),

-- P4 has two terms per axis: the mean position in this session, and minus that in the earlier one.
sides as (
    select
        member_id,
        session,
        axis,
        unnest([session, previous_session]) as spoken_session,
        unnest([coefficient, -coefficient]) as coefficient
    from shifts
),

spoken as (
    select
        member_id,
        session,
        score,
        score as term,
        question_id as item_id,
        amount,
        if(score = 'p3', null, base) as base
    from {{ ref('int_parliament__question_scores') }}
    union all
    select
        sides.member_id,
        sides.session,
        'p4' as score,
        concat_ws('/', 'p4', sides.axis, sides.spoken_session) as term,
        sentences.utterance_id as item_id,
        any_value(sides.coefficient) * favg(sentences.position order by sentences.sentence_number) as amount,
        1 as base
    from sides
    inner join {{ ref('axis_sentences') }} as sentences
        on sides.member_id = sentences.member_id
            and sides.axis = sentences.axis
            and sides.spoken_session = sentences.session
    group by sides.member_id, sides.session, sides.axis, sides.spoken_session, sentences.utterance_id
),

items as (
    select
        spoken.*,
        utterances.meeting_id as unit,
        utterances.session as sigma_session,
        utterances.modality
    from spoken
    inner join utterances on spoken.item_id = utterances.utterance_id
    union all by name
    select
        member_id,
        session,
        'p5' as score,
        'p5' as term,
        mention_id as item_id,
        credit as amount,
        -- An amendment goes with the bill that it amends.
        bill_id as unit,
        session as sigma_session,
        'written' as modality
    from {{ ref('bill_credits') }}
)

-- A P5 of 0 without any bill keeps one row, with no item.
select
    components.session,
    components.house,
    components.member_id,
    components.score,
    coalesce(items.term, components.score) as term,
    items.unit,
    items.item_id,
    items.modality,
    factors.is_calibrated,
    coalesce(items.amount * factors.sigma, 0) as amount,
    cast(items.base as double) as base
from components
left join items
    on components.member_id = items.member_id
        and components.session = items.session
        and components.score = items.score
left join factors
    on items.sigma_session = factors.session
        and items.score = factors.score
        and items.modality = factors.modality

{{ config(alias='comments') }}

-- The analyst's comments, grouped by the point that they make. One row per comment that says more than
-- assent.
with grouped as (
    select
        texts.*,
        groups.group_key,
        groups.match_score,
        groups.is_regrouped,
        groups.group_key = 'style' as is_style,
        first(texts.evaluation_id) over earliest_first as first_id,
        first(texts.text) over earliest_first as first_text
    from {{ ref('int_feedback__comment_texts') }} as texts
    inner join {{ ref('int_feedback__comment_groups') }} as groups
        on texts.evaluation_id = groups.evaluation_id
    window earliest_first as (partition by groups.group_key order by texts.position)
)

select
    evaluations.evaluation_id,
    evaluations.ticker,
    evaluations.cycle,
    evaluations.claim_id,
    grouped.text,
    grouped.is_style,
    case when not grouped.is_style then grouped.first_id end as point_id,
    case
        when grouped.is_style then null
        when points.name is not null then points.name
        -- Keys that begin with # are the grouping's own; any other is a name that the user gave.
        when not starts_with(grouped.group_key, '#') then grouped.group_key
        else left(regexp_extract(grouped.first_text, '[^。\n]+'), 40)
    end as point_name,
    points.point as known_point,
    grouped.match_score,
    grouped.is_regrouped
from grouped
inner join {{ ref('evaluations') }} as evaluations on grouped.evaluation_id = evaluations.evaluation_id
left join {{ ref('feedback_points') }} as points on grouped.group_key = points.point

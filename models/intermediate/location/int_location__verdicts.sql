-- The ratings and the confidence that each site report's evidence allows. One row per report.
with evidence as (
    select * from {{ ref('int_location__evidence_counts') }}
),

levels as (
    select * from {{ ref('location_confidence_levels') }}
),

gates as (
    select * from {{ ref('location_gates') }}
),

allowed as (
    select
        report_id,
        list(rating order by rating) as ratings
    from gates
    where is_allowed
    group by report_id
),

confidences as (
    select
        evidence.report_id,
        first(levels.confidence order by levels.precedence, levels.confidence) as derived_confidence
    from evidence
    cross join levels
    where
        evidence.has_basis
        and (
            (levels.is_given_by_blocker and evidence.blocker_count > 0)
            or (
                evidence.axis_count >= levels.min_supported_axes
                and coalesce(evidence.unknown_count <= levels.max_critical_unknowns, true)
                and coalesce(evidence.conflict_count <= levels.max_conflicts, true)
            )
        )
    group by evidence.report_id
)

select
    evidence.*,  -- noqa: AM04
    coalesce(allowed.ratings, []) as allowed_ratings,
    gates.is_allowed as is_rating_allowed,
    gates.unmet_conditions,
    gates.label as derived_label,
    confidences.derived_confidence
from evidence
left join allowed on evidence.report_id = allowed.report_id
left join gates on evidence.report_id = gates.report_id and evidence.stated_rating = gates.rating
left join confidences on evidence.report_id = confidences.report_id

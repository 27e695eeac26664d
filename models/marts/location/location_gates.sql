{{ config(alias='gates') }}

-- Which ratings a site report's evidence allows, and what keeps it from the others. One row per report and
-- rating.
with evidence as (
    select * from {{ ref('int_location__evidence_counts') }}
),

ratings as (
    select * from {{ ref('location_ratings') }}
),

gates as (
    select
        e.report_id,
        r.rating,
        r.label,
        concat_ws(
            '; ',
            case when not e.is_address_resolved then 'the address is unresolved' end,
            case when not e.is_web_available then 'the web was unavailable' end,
            case when r.needs_blocker and e.blocker_count = 0 then 'needs a confirmed blocker' end,
            case when not r.needs_blocker and e.blocker_count > 0 then 'a confirmed blocker rules it out' end,
            case when r.needs_key_axes then 'needs support for ' || e.unsupported_key_axes end,
            case
                when e.axis_count < r.min_supported_axes
                    then format('needs {} supported axes, has {}', r.min_supported_axes, e.axis_count)
            end,
            case
                when e.unknown_count > r.max_critical_unknowns
                    then
                        format('allows {} critical unknown(s), ', r.max_critical_unknowns)
                        || format('has {}', e.unknown_count)
            end,
            case
                when e.conflict_count > r.max_conflicts
                    then format('allows {} conflict(s), has {}', r.max_conflicts, e.conflict_count)
            end,
            case
                when e.strength_count < r.min_strengths
                    then format('needs {} supported strength(s), has {}', r.min_strengths, e.strength_count)
            end,
            case
                when e.concern_count < r.min_concerns
                    then format('needs {} supported concern(s), has {}', r.min_concerns, e.concern_count)
            end
        ) as unmet
    from evidence as e
    cross join ratings as r
)

select
    report_id,
    rating,
    label,
    unmet = '' as is_allowed,
    nullif(unmet, '') as unmet_conditions
from gates

-- Whether each score lies above or below the median of its house and session. One row per variation of a
-- constant, member, session and score.
--
-- A score is above or below only if its whole interval is. A P6 that lacks P1, P2 or P3 is low for want of
-- data, so it gets no band and stays out of the median.
with scores as (
    select
        resampled.*,
        resampled.score != 'p6'
        or (parts.p1 is not null and parts.p2 is not null and parts.p3 is not null) as is_whole
    from {{ ref('int_parliament__resampled_scores') }} as resampled
    left join {{ ref('member_scores') }} as parts
        on resampled.member_id = parts.member_id and resampled.session = parts.session
),

compared as (
    select
        * exclude (is_whole),
        -- Members without evidence stay out of the median. With all their zeros in it, `above` would only
        -- mean having done anything at all.
        median(value) filter (is_whole and evidence_count > 0) over peers as median,
        count(*) filter (is_whole and evidence_count > 0) over peers as peer_count,
        -- Evidence that all agrees, as when every bill failed, gives an interval of no width. That is not
        -- certainty, so it counts as no interval.
        coalesce(round(upper - lower, 9) > 0, false) as has_interval,
        case
            when not is_whole then 'missing_components'
            when evidence_count < {{ parameter('uncertainty', 'min_band_evidence') }}
                then 'too_little_evidence'
            when not has_interval then 'no_spread'
            when peer_count < {{ parameter('uncertainty', 'min_band_members') }} then 'too_few_members'
        end as no_band_reason
    from scores
    window peers as (partition by variation, session, house, score)
)

select
    * exclude (has_interval, lower, upper),
    if(has_interval, lower, null) as lower,
    if(has_interval, upper, null) as upper,
    case
        when no_band_reason is not null then null
        when round(lower - median, 9) > 0 then 'above'
        when round(upper - median, 9) < 0 then 'below'
        else 'middle'
    end as band
from compared

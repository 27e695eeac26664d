-- Where an assembly's members stood on a policy axis, and whether that moved beyond noise. One row per
-- assembly, session and axis.
--
-- The rule is that of a member's shift, with members in the place of utterances.
with positions as (
    select
        members.assembly,
        shifts.session,
        shifts.axis,
        count(*) as member_count,
        sum(shifts.utterance_count) as utterance_count,
        max(shifts.last_spoken_on) as last_spoken_on,
        favg(shifts.position order by shifts.member_id) as position,
        case
            when count(*) >= {{ parameter('uncertainty', 'min_band_members') }}
                then greatest(
                        var_samp(shifts.position order by shifts.member_id),
                        power({{ parameter('axes', 'min_position_spread') }}, 2)
                    ) / count(*)
        end as mean_variance
    from {{ ref('axis_shifts') }} as shifts
    inner join {{ ref('member_scores') }} as members
        on shifts.member_id = members.member_id and shifts.session = members.session
    group by members.assembly, shifts.session, shifts.axis
),

compared as (
    select
        *,
        {{ parameter('axes', 'min_shift_errors') }} as error_count,
        if(mean_variance is null, null, lag(session) over comparable) as previous_session,
        if(mean_variance is null, null, position - lag(position) over comparable) as delta_position,
        sqrt(mean_variance + lag(mean_variance) over comparable) as delta_error
    from positions
    window comparable as (partition by assembly, axis, mean_variance is null order by session)
)

select
    assembly,
    session,
    axis,
    cast(member_count as integer) as member_count,
    cast(utterance_count as integer) as utterance_count,
    last_spoken_on,
    position,
    if(mean_variance is null, null, greatest(-1, position - error_count * sqrt(mean_variance))) as lower,
    if(mean_variance is null, null, least(1, position + error_count * sqrt(mean_variance))) as upper,
    previous_session,
    delta_position,
    case
        when mean_variance is null then 'too_few_members'
        when previous_session is null then 'no_earlier_session'
        when delta_position = 0 or abs(delta_position) < error_count * delta_error then 'within_noise'
        when delta_position > 0 then 'rose'
        else 'fell'
    end as verdict
from compared

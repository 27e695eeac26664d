-- P7: whether opinion on a topic spreads, closes in or turns. One row per topic and time window.
with windows as (
    select * from {{ ref('int_parliament__opinion_windows') }}
),

topics as (
    select * from {{ ref('opinion_topics') }}
),

fits as (
    select * from {{ ref('int_parliament__opinion_fits') }}
),

moves as (
    select * from {{ ref('int_parliament__opinion_moves') }}
),

clouds as (
    select
        topic,
        window_start,
        round(avg(to_x1 - from_x1 order by move_number), 9) as drift_x1,
        round(avg(to_x2 - from_x2 order by move_number), 9) as drift_x2,
        var_pop(from_x1 order by move_number) * var_pop(from_x2 order by move_number)
        - pow(covar_pop(from_x1, from_x2 order by move_number), 2) as from_determinant,
        var_pop(to_x1 order by move_number) * var_pop(to_x2 order by move_number)
        - pow(covar_pop(to_x1, to_x2 order by move_number), 2) as to_determinant,
        if(from_determinant > 1e-12, round(sqrt(abs(to_determinant) / abs(from_determinant)), 9), null)
            as area_ratio
    from moves
    where has_enough
    group by topic, window_start
)

select
    windows.topic,
    windows.window_start,
    windows.next_window_start - 1 as window_end,
    windows.window_unit,
    cast(windows.post_count as integer) as post_count,
    cast(windows.author_count as integer) as author_count,
    cast(windows.returning_author_count as integer) as returning_author_count,
    clouds.drift_x1,
    clouds.drift_x2,
    clouds.area_ratio,
    fits.divergence,
    fits.divergence_low as divergence_shuffled_low,
    fits.divergence_high as divergence_shuffled_high,
    -- A reading needs area_ratio to agree, because authors who scatter regardless of where they stood can
    -- push the divergence far out of its range, to either side.
    case
        when fits.divergence between fits.divergence_low and fits.divergence_high then 'like noise'
        when fits.divergence > fits.divergence_high and clouds.area_ratio > 1 then 'spreading'
        when fits.divergence < fits.divergence_low and clouds.area_ratio < 1 then 'closing in'
        when fits.divergence_low is not null then 'unclear'
    end as divergence_reading,
    fits.curl,
    fits.curl_low as curl_shuffled_low,
    fits.curl_high as curl_shuffled_high,
    case
        when fits.curl > fits.curl_high then 'anticlockwise'
        when fits.curl < fits.curl_low then 'clockwise'
        when fits.curl_low is not null then 'like noise'
    end as curl_reading,
    topics.stance_dot,
    topics.is_separated,
    case
        when fits.divergence is not null then null
        when topics.no_plane_reason is not null then topics.no_plane_reason
        when windows.is_first then 'first window'
        when not windows.has_enough then 'too few returning authors'
        else 'no cell can be fitted'
    end as no_field_reason
from windows
inner join topics on windows.topic = topics.topic
left join fits on windows.topic = fits.topic and windows.window_start = fits.window_start
left join clouds on windows.topic = clouds.topic and windows.window_start = clouds.window_start
order by windows.topic, windows.window_start

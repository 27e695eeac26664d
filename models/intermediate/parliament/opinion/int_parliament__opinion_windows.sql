-- The time windows of each topic, with their numbers of posts and authors. One row per topic and window, from
-- its first post to its last.
--
-- A returning author is one who also posted in the window before.
{% set needed = parameter('opinion', 'min_returning_authors') %}

with posts as (
    select * from {{ ref('int_parliament__post_vectors') }}
    where post_id is not null and vector is not null
),

settings as (
    select * from {{ ref('opinion_windows') }}
),

units as (
    select
        window_unit,
        cast('1 ' || window_unit as interval) as step
    from unnest(['day', 'week', 'month', 'year']) as names (window_unit)
),

presences as (
    select
        posts.topic,
        units.window_unit,
        units.step,
        cast(date_trunc(units.window_unit, posts.posted_on) as date) as window_start,
        posts.author_id,
        count(*) as post_count
    from posts
    cross join units
    group by all
),

candidates as (
    select
        present.topic,
        present.window_unit,
        present.step,
        present.window_start,
        sum(present.post_count) as post_count,
        count(*) as author_count,
        count(earlier.author_id) as returning_author_count,
        row_number() over (partition by present.topic, present.window_unit order by present.window_start) = 1
            as is_first
    from presences as present
    left join presences as earlier
        on
            present.topic = earlier.topic
            and present.window_unit = earlier.window_unit
            and present.author_id = earlier.author_id
            and present.window_start - present.step = earlier.window_start
    group by present.topic, present.window_unit, present.step, present.window_start
),

spans as (
    select
        topic,
        window_unit,
        step,
        min(window_start) as first_start,
        max(window_start) as last_start,
        median(returning_author_count) filter (not is_first) as typical_returning_authors
    from candidates
    group by topic, window_unit, step
),

-- The shortest unit with enough returning authors; failing that, the one that comes nearest.
chosen as (
    select spans.*
    from spans
    cross join settings
    where settings.topic in (spans.topic, '*')
    qualify
        row_number() over (
            partition by spans.topic
            order by
                settings.topic = spans.topic desc,
                settings.window_unit = spans.window_unit desc,
                least(coalesce(spans.typical_returning_authors, 0), {{ needed }}) desc,
                spans.step asc
        ) = 1
),

windows as (
    select
        *,
        cast(unnest(generate_series(first_start, last_start, step)) as date) as window_start
    from chosen
)

select
    windows.topic,
    windows.window_start,
    cast(windows.window_start + windows.step as date) as next_window_start,
    windows.window_unit,
    windows.typical_returning_authors,
    windows.window_start = windows.first_start as is_first,
    coalesce(candidates.post_count, 0) as post_count,
    coalesce(candidates.author_count, 0) as author_count,
    coalesce(candidates.returning_author_count, 0) as returning_author_count,
    coalesce(candidates.returning_author_count, 0) >= {{ needed }} as has_enough
from windows
left join candidates
    on
        windows.topic = candidates.topic
        and windows.window_unit = candidates.window_unit
        and windows.window_start = candidates.window_start

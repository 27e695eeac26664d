-- How each returning author moved on the stance plane since the window before. One row per topic, time window
-- and author who posted in both.
--
-- Both ends of a move are means of the same number of posts, picked by hash. A mean of more posts lies nearer
-- the centre, so a busy window would otherwise look like opinion closing in.
with positions as (
    select * from {{ ref('int_parliament__post_positions') }}
),

windows as (
    select * from {{ ref('int_parliament__opinion_windows') }}
),

numbered as (
    select
        positions.topic,
        positions.author_id,
        windows.window_start,
        windows.next_window_start,
        windows.has_enough,
        -- Decimals, so that their sums do not depend on the order of adding.
        cast(positions.x1 as decimal(18, 9)) as x1,
        cast(positions.x2 as decimal(18, 9)) as x2,
        row_number() over (
            partition by positions.topic, positions.author_id, windows.window_start
            order by md5(positions.post_id)
        ) as post_number
    from positions
    asof inner join windows on positions.topic = windows.topic and positions.posted_on >= windows.window_start
)

select
    later.topic,
    later.window_start,
    row_number() over (partition by later.topic, later.window_start order by later.author_id) as move_number,
    later.has_enough,
    count(*) as post_count,
    avg(earlier.x1) as from_x1,
    avg(earlier.x2) as from_x2,
    avg(later.x1) as to_x1,
    avg(later.x2) as to_x2
from numbered as later
inner join numbered as earlier
    on
        later.topic = earlier.topic
        and later.author_id = earlier.author_id
        and later.window_start = earlier.next_window_start
        and later.post_number = earlier.post_number
group by later.topic, later.window_start, later.author_id, later.has_enough

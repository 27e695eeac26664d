-- The field of P7 on a grid over the stance plane. One row per topic, time window and grid cell.
with cells as (
    select
        topic,
        window_start,
        unnest(cells, recursive := true)
    from {{ ref('int_parliament__opinion_fits') }}
    where divergence is not null
)

select
    topic,
    window_start,
    cell_1,
    cell_2,
    x1,
    x2,
    author_count,
    nearby_authors,
    v1,
    v2,
    divergence,
    divergence_low as divergence_shuffled_low,
    divergence_high as divergence_shuffled_high,
    curl,
    curl_low as curl_shuffled_low,
    curl_high as curl_shuffled_high
from cells
order by topic, window_start, cell_1, cell_2

-- Every score that was loaded is published once, and every debate that was loaded has a result row.
with counts as (
    select
        (select count(score) from {{ ref('stg_debate__scores') }}) as scores_loaded,
        (select count(*) from {{ ref('scores') }}) as scores_published,
        (select count(distinct debate_id) from {{ source('debate', 'debate_debates') }}) as debates_loaded,
        (select count(*) from {{ ref('debates') }}) as debates_published
)

select * from counts
where scores_loaded != scores_published or debates_loaded != debates_published

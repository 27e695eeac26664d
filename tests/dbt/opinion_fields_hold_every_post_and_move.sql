-- The caches are inner-joined, so a post that they lacked would vanish without an error.
with fields as (
    select * from {{ ref('opinion_fields') }}
),

identities as (
    select
        'posts' as counted,
        (select count(*) from {{ source('opinion', 'posts') }}) as expected,
        (select coalesce(sum(fields.post_count), 0) from fields)
        + (select coalesce(sum(t.wordless_post_count), 0) from {{ ref('opinion_topics') }} as t) as found
    union all
    select
        'moves' as counted,
        (select sum(if(fields.divergence is null, null, fields.returning_author_count)) from fields)
            as expected,
        (select sum(c.author_count) from {{ ref('opinion_field_cells') }} as c) as found
)

select * from identities
where expected is distinct from found

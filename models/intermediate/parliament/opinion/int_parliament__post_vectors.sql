{{ config(materialized='view') }}

-- The posts and anchor sentences with their embeddings. One row per topic and post or anchor sentence.
--
-- A text without a content word has a null vector.
with posts as (
    select * from {{ ref('stg_parliament__posts') }}
),

vectors as (
    select * from {{ ref('int_parliament__post_vector_cache') }}
)

select
    posts.*,
    vectors.vector,
    vectors.revision as model_revision
from posts
inner join vectors on posts.text_hash = vectors.text_hash

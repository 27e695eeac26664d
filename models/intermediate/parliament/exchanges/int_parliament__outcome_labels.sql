{{ config(meta={'sliced_by': 'question_id'}) }}

-- The outcomes that users have set. One row per labelled request of a whole answer.
--
-- A label names its request as question_id/request_number. The question's id alone serves if it has one
-- request, and yields to the longer form.
with labels as (
    select * from {{ source('parliament', 'labels') }}
    where task = 'outcome'
),

whole_answers as (
    select * from {{ ref('int_parliament__answers') }}
    where not is_excerpt
),

names as (
    select
        requests.question_id,
        requests.request_number,
        unnest([
            requests.question_id || '/' || requests.request_number,
            if(requests.request_number = 1 and requests.is_last, requests.question_id, null)
        ]) as item_id
    from {{ ref('int_parliament__requests') }} as requests
    semi join whole_answers on requests.question_id = whole_answers.question_id
)

select
    names.*,
    labels.label
from names
inner join labels on names.item_id = labels.item_id
qualify row_number()
        over (partition by names.question_id, names.request_number order by length(names.item_id) desc)
    = 1

{#- One row per sentence of the given utterances. Joining first and indexing the list afterwards would copy a
    speech's whole list for each of its sentences, which is gigabytes for one long speech. -#}
{% macro sentence_vectors(utterance_ids) -%}
    select
        spoken.utterance_id,
        generate_subscripts(cached.sentence_vectors, 1) as sentence_number,
        unnest(cached.sentence_vectors) as vector
    from {{ ref('int_parliament__vector_cache') }} as cached
    inner join {{ ref('stg_parliament__utterances') }} as spoken on cached.text_hash = spoken.text_hash
    where spoken.utterance_id in ({{ utterance_ids }})
{%- endmacro %}

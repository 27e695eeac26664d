{#- The AI's score minus Y's: above 0 where the AI is too confident. -#}
{% macro deviation(ai_confidence, y_confidence) -%}
    cast({{ ai_confidence }} - {{ y_confidence }} as decimal(9, 6))
{%- endmacro %}

{#- A feedback parameter as a decimal, so that a value on the threshold is on it exactly. -#}
{% macro feedback_limit(name) -%}
    {{ parameter('feedback', name, 'decimal(18, 6)') }}
{%- endmacro %}

{#- The regular expression of that name in the seed feedback_phrases. -#}
{% macro feedback_phrase(name) -%}
    (select p.pattern from {{ ref('feedback_phrases') }} as p where p.name = '{{ name }}')
{%- endmacro %}

{#- Sorts v1.10.0 after v1.9.0, and makes v1.0 equal to v1.0.0. -#}
{% macro version_order(version) -%}
    list_resize(try_cast(regexp_extract_all({{ version }}, '\d+') as bigint[]), 3, 0)
{%- endmacro %}

{#- `Rule 04`, `rule_4`, `ルール4` and `4` are one rule. Any other name stands for itself, in lower case. -#}
{% macro rule_id(rule) -%}
    regexp_replace(lower({{ rule }}), '^(?:rule|ルール|r)?[ _#-]*0*(\d+)$', 'rule_\1')
{%- endmacro %}

{#- Whether a row of int_feedback__kb3_examples was in the KB at `version`. -#}
{% macro is_kb3_example_at(example, version) -%}
    (
        ({{ example }}.since_version is null
            or {{ version_order(example ~ '.since_version') }} <= {{ version_order(version) }})
        and ({{ example }}.only_version is null or {{ example }}.only_version = {{ version }})
    )
{%- endmacro %}

{#- What can become of a request. The first three meet it. -#}
{% macro all_outcomes() %}
    {{ return(['committed', 'answered', 'rejected', 'deferred', 'refused', 'deflected']) }}
{% endmacro %}

{#- Whether an outcome meets its request. -#}
{% macro is_met(outcome) -%}
    ({{ outcome }} in ('{{ all_outcomes()[:3] | join("', '") }}'))
{%- endmacro %}

{#- A model's schema is exactly the one configured: `claims`, not `main_claims`. -#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}

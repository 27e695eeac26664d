{#- A mart's schema is the name of its folder in models/marts/. Any other is exactly the one configured. -#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- set is_mart = node.resource_type == 'model' and node.fqn[1] == 'marts' -%}
    {{ custom_schema_name or (node.fqn[2] if is_mart else target.schema) }}
{%- endmacro %}

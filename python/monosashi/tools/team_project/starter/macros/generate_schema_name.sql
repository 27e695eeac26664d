{#- A mart's schema is the name of its folder in models/marts/, as for Monosashi's own. -#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ monosashi.generate_schema_name(custom_schema_name, node) }}
{%- endmacro %}

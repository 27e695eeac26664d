{#-
    A mart's schema is the name of its folder in models/marts/, or the project's name if it lies in no folder.
    Any other is exactly the one configured.
-#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- set folders = node.fqn[1:-1] -%}
    {%- set is_mart = node.resource_type == 'model' and folders[:1] == ['marts'] -%}
    {{ custom_schema_name or ((folders[1:] or [node.package_name])[0] if is_mart else target.schema) }}
{%- endmacro %}

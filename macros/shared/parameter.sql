{#- One constant from seeds/<domain>_parameters.csv. Ask for a decimal type to compare exactly. -#}
{% macro parameter(domain, name, type='double') -%}
    (select cast(p.value as {{ type }}) from {{ ref(domain ~ '_parameters') }} as p where p.name = '{{ name }}')
{%- endmacro %}

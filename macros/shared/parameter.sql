{#- One constant from seeds/<domain>_parameters.csv. Ask for a decimal type to compare exactly. -#}
{% macro parameter(domain, name, type='double') -%}
    {{- declare_parameter(domain ~ '_parameters.' ~ name) -}}
    (select cast(p.value as {{ type }}) from {{ ref(domain ~ '_parameters') }} as p where p.name = '{{ name }}')
{%- endmacro %}

{#-
    Lists a constant in the model's `meta.parameters`, from which `monosashi validate --sensitivity` learns what to
    run again. Like `ref`, it takes effect when dbt parses the model, and is checked when the model runs.
-#}
{% macro declare_parameter(constant) %}
    {%- if not execute -%}
        {%- set so_far = model.setdefault('parameters_so_far', []) -%}
        {%- do so_far.append(constant) -%}
        {%- do config(meta={'parameters': so_far | unique | sort}) -%}
    {%- elif model.resource_type == 'model' and constant not in model.config.meta.get('parameters', []) -%}
        {{ exceptions.raise_compiler_error(
            model.name ~ ' reads ' ~ constant ~ ' only when it runs. Call parameter() outside of any block that '
            ~ 'dbt skips while it parses, such as a loop over the rows of a seed.'
        ) }}
    {%- endif -%}
{% endmacro %}

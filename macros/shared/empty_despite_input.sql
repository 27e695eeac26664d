{#- A test's query, for pairs of a mart and its input: the marts that are empty although their input is not. -#}
{% macro empty_despite_input(pairs) -%}
    {%- for mart, input in pairs %}
        select '{{ mart }}' as empty_table
        where exists (select 1 from {{ input }}) and not exists (select 1 from {{ mart }})
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
{%- endmacro %}

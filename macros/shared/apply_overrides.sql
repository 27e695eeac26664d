{#-
    Runs after each seed and swaps in the rows that the data folder's parameters/ overrides, so that
    ref('a_seed') always holds the values in force. A seed's key is its first column.
-#}
{% macro apply_overrides(seed) %}
    {%- set columns = adapter.get_columns_in_relation(seed) if execute else [] -%}
    {%- if columns %}
        delete from {{ seed }}
        where cast("{{ columns[0].name }}" as varchar) in (
            select row_key from raw.parameter_overrides where seed = '{{ seed.identifier }}'
        );
        insert into {{ seed }}
        select
            {% for column in columns -%}
                cast(cells ->> '{{ column.name }}' as {{ column.dtype }}){{ "," if not loop.last }}
            {% endfor %}
        from raw.parameter_overrides
        where seed = '{{ seed.identifier }}';
    {%- endif %}
{% endmacro %}

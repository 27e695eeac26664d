{#- A rank between 0 and 1 within `partition`. Ties share the mean of their places. -#}
{% macro midrank(value, partition) -%}
    (
        (rank() over (partition by {{ partition }} order by {{ value }}) - 1)
        / count(*) over (partition by {{ partition }})
        + cume_dist() over (partition by {{ partition }} order by {{ value }})
    ) / 2
{%- endmacro %}

{#-
    Pearson's correlation, summed in a fixed order so that every build gives the same digits. Null with too
    few rows, or if either side is constant.
-#}
{% macro correlation(left, right, order_by) -%}
    if(
        count(*) >= {{ parameter('uncertainty', 'min_correlation_count') }}
        and min({{ left }}) < max({{ left }})
        and min({{ right }}) < max({{ right }}),
        round(corr({{ left }}, {{ right }} order by {{ order_by }}), 12),
        null
    )
{%- endmacro %}

{% test unique_key(model, columns) %}
    select {{ columns | join(', ') }}
    from {{ model }}
    group by all
    having count(*) > 1
{% endtest %}

{#- An identity that every row must meet. Null counts as a breach. -#}
{% test holds(model, expression) %}
    select *
    from {{ model }}
    where ({{ expression }}) is not true
{% endtest %}

{% test same_row_count(model, other) %}
    select *
    from (select (select count(*) from {{ model }}) as here, (select count(*) from {{ other }}) as there)
    where here != there
{% endtest %}

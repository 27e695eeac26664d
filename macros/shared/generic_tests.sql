{#- Fails on each combination of `columns` that occurs more than once. -#}
{% test unique_key(model, columns) %}
    select {{ columns | join(', ') }}
    from {{ model }}
    group by all
    having count(*) > 1
{% endtest %}

{#- Fails on each row where `expression` is false or null. -#}
{% test holds(model, expression) %}
    select *
    from {{ model }}
    where ({{ expression }}) is not true
{% endtest %}

{#- Fails unless the model has as many rows as `other`. -#}
{% test same_row_count(model, other) %}
    select *
    from (select (select count(*) from {{ model }}) as here, (select count(*) from {{ other }}) as there)
    where here != there
{% endtest %}

{#- Formulas that band_sensitivity also works out with other constants. -#}

{#- P6's K / √seats. -#}
{% macro faction_factor(seats, scale, floor, exponent) -%}
    ({{ scale }} / pow(greatest({{ seats }}, {{ floor }}), {{ exponent }}))
{%- endmacro %}

{#- P5's C_ratio: the lead counts `lead_share` and each other submitter 1. -#}
{% macro contribution_ratio(position, submitter_count, lead_share) -%}
    (if({{ position }} = 1, {{ lead_share }}, 1) / ({{ lead_share }} + {{ submitter_count }} - 1))
{%- endmacro %}

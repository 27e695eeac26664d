{#- 五億円, ５億円 and 5億円 are one figure. -#}
{% macro figure_key(text) -%}
    translate({{ text }}, '〇一二三四五六七八九０１２３４５６７８９％・．,，', '01234567890123456789%..')
{%- endmacro %}

{#- A person's name without spaces and 君, with each variant kanji (澤, 髙) in its common form. -#}
{% macro name_key(name) -%}
    translate(
        regexp_replace(nfc_normalize({{ name }}), '[\s\x{3000}\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}]|君$', '', 'g'),
        (select string_agg(v.variant, '' order by v.variant) from {{ ref('kanji_variants') }} as v),
        (select string_agg(v.common, '' order by v.variant) from {{ ref('kanji_variants') }} as v)
    )
{%- endmacro %}

{#- The party behind a faction's name, so that a roster's 自民 meets a speech's 自由民主党・無所属の会. -#}
{% macro party(faction) -%}
    coalesce(
        (
            select arg_max(f.party, length(f.prefix))
            from {{ ref('faction_parties') }} as f
            where starts_with({{ faction }}, f.prefix)
        ),
        split_part({{ faction }}, '・', 1)
    )
{%- endmacro %}

{#- The day of the house's last election before a date. Two dates with the same one lie in one term. -#}
{% macro term_start(house, day) -%}
    (
        select coalesce(max(e.held_on), date '1947-01-01')
        from {{ ref('elections') }} as e
        where e.house = {{ house }} and e.held_on < {{ day }}
    )
{%- endmacro %}

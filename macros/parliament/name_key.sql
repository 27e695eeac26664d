{#- The characters from one code point to another, as one string. -#}
{% macro characters(first, last) -%}
    array_to_string([chr(code::integer) for code in generate_series({{ first }}, {{ last }})], '')
{%- endmacro %}

{#- Text without spaces, in one width (ＡＢＣ and ｱｲｳ are ABC and アイウ) and with one kind of middle dot. -#}
{% macro plain_text(text) -%}
    nfc_normalize(regexp_replace(translate(
        {{ text }},
        '·•‧∙' || {{ characters(65281, 65374) }} || {{ characters(65381, 65439) }},
        '・・・・' || {{ characters(33, 126) }}
        || '・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン'
        || {{ characters(12441, 12442) }}
    ), '[\s\pZ\p{Cf}\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}]', '', 'g'))
{%- endmacro %}

{#- Text with each variant kanji of `seed` replaced by its common form. -#}
{% macro in_common_forms(text, seed) -%}
    translate(
        {{ text }},
        (select string_agg(v.variant, '' order by v.variant) from {{ ref(seed) }} as v),
        (select string_agg(v.common, '' order by v.variant) from {{ ref(seed) }} as v)
    )
{%- endmacro %}

{#- A name as it is written, without its spaces, 君 and anything that follows in brackets. -#}
{% macro written_name(name) -%}
    regexp_replace({{ plain_text(name) }}, '君?([(\[〔【].*)?$', '')
{%- endmacro %}

{#- Text with its katakana turned into hiragana, and without middle dots. -#}
{% macro in_hiragana(text) -%}
    translate({{ text }}, 'ヵヶ' || {{ characters(12449, 12532) }} || '・', 'かけ' || {{ characters(12353, 12436) }})
{%- endmacro %}

{#-
    The key that all spellings of one name share: each kanji in its common form, and all kana as hiragana.
    kanji_variants is applied both before and after kanji_forms, so a user's row works whichever form it
    names.
    々 repeats the kanji before it, and 三ッ林 is 三ツ林.
-#}
{% macro name_key(name) -%}
    replace(regexp_replace({{ in_hiragana(in_common_forms(
        in_common_forms(in_common_forms(written_name(name), 'kanji_variants'), 'kanji_forms'), 'kanji_variants'
    )) }}, '(.)々', '\1\1', 'g'), 'っ', 'つ')
{%- endmacro %}

{#-
    The name as it stands in a member_id. Users' labels refer to those ids, so this must not depend on
    kanji_forms, which changes with new editions.
-#}
{% macro id_name(name) -%}
    {{ in_common_forms(
        "regexp_replace(nfc_normalize(" ~ name ~ "), '[\\s\\x{3000}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]', '', 'g')",
        'kanji_variants'
    ) }}
{%- endmacro %}

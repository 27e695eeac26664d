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

{% macro in_common_forms(text, seed) -%}
    translate(
        {{ text }},
        (select string_agg(v.variant, '' order by v.variant) from {{ ref(seed) }} as v),
        (select string_agg(v.common, '' order by v.variant) from {{ ref(seed) }} as v)
    )
{%- endmacro %}

{#- A name as it is written, less its spaces, 君 and whatever follows in brackets. -#}
{% macro written_name(name) -%}
    regexp_replace({{ plain_text(name) }}, '君?([(\[〔【].*)?$', '')
{%- endmacro %}

{% macro in_hiragana(text) -%}
    translate({{ text }}, 'ヵヶ' || {{ characters(12449, 12532) }} || '・', 'かけ' || {{ characters(12353, 12436) }})
{%- endmacro %}

{#-
    What the spellings of one name have in common: each kanji in its common form, and all kana as hiragana.
    々 repeats its kanji, and 三ッ林 is 三ツ林.
    A user's row of kanji_variants holds whether it names a character before kanji_forms folds it or after.
-#}
{% macro name_key(name) -%}
    replace(regexp_replace({{ in_hiragana(in_common_forms(
        in_common_forms(in_common_forms(written_name(name), 'kanji_variants'), 'kanji_forms'), 'kanji_variants'
    )) }}, '(.)々', '\1\1', 'g'), 'っ', 'つ')
{%- endmacro %}

{#- The name in a member_id. Users' labels hold those, so a new edition of kanji_forms must not change it. -#}
{% macro id_name(name) -%}
    {{ in_common_forms(
        "regexp_replace(nfc_normalize(" ~ name ~ "), '[\\s\\x{3000}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]', '', 'g')",
        'kanji_variants'
    ) }}
{%- endmacro %}

{#-
    DuckDB compiles a regular expression anew for every row unless it is a constant, which is 300 times
    slower. So patterns are read from their seed when the model is compiled, and written into the SQL.
-#}
{% macro seed_rows(seed, order_by) %}
    {%- set relation = ref(seed) -%}
    {%- if execute and load_relation(relation) -%}
        {{ return(run_query('select * from ' ~ relation ~ ' order by ' ~ order_by).rows) }}
    {%- endif -%}
    {{ return([]) }}
{% endmacro %}

{% macro quoted(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}

{#- All patterns of one or more cues in seeds/parliament/speech_cues.csv, as one SQL string. -#}
{% macro cue() -%}
    {%- set patterns = seed_rows('speech_cues', 'entry') | selectattr('cue', 'in', varargs) | map(attribute='pattern') -%}
    {{ quoted('(?:' ~ (patterns | join(')|(?:') or '$.') ~ ')') }}
{%- endmacro %}

{#-
    Whether a text holds a cue. Each pattern is searched for on its own and from the left (`|$.` sees to that):
    joined, or searched backwards from a `$`, their counted gaps multiply into a tenfold slower automaton.
-#}
{% macro has_cue(text, name) -%}
    (
        {%- for row in seed_rows('speech_cues', 'entry') | selectattr('cue', 'eq', name) -%}
            {{ '' if loop.first else ' or ' }}regexp_matches({{ text }}, {{ quoted('(?:' ~ row.pattern ~ ')|$.') }})
        {%- else -%}
            false
        {%- endfor -%}
    )
{%- endmacro %}

{#- The distinct words of a list that name a topic. -#}
{% macro topic_words(words) -%}
    list_filter(list_distinct({{ words }}), lambda word: not regexp_full_match(word, {{ cue('filler_word') }}))
{%- endmacro %}

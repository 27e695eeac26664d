{#-
    The rows of a seed, read when the model is compiled, so that its patterns can be written into the SQL.
    DuckDB compiles a regular expression anew for every row unless it is a constant, which is 300 times
    slower.
-#}
{% macro seed_rows(seed, order_by) %}
    {%- set relation = ref(seed) -%}
    {%- if execute and load_relation(relation) -%}
        {{ return(run_query('select * from ' ~ relation ~ ' order by ' ~ order_by).rows) }}
    {%- endif -%}
    {{ return([]) }}
{% endmacro %}

{#- Text as an SQL string literal. -#}
{% macro quoted(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}

{#- All patterns of one or more cues in seeds/parliament/speech_cues.csv, as one SQL string. -#}
{% macro cue() -%}
    {%- set patterns = seed_rows('speech_cues', 'entry') | selectattr('cue', 'in', varargs) | map(attribute='pattern') -%}
    {{ quoted('(?:' ~ (patterns | join(')|(?:') or '$.') ~ ')') }}
{%- endmacro %}

{#-
    Whether a text matches any pattern of a cue.

    Each pattern is searched for on its own, and from the left: the appended `|$.` never matches, but stops
    the engine from searching backwards from a `$`. Joined or searched backwards, patterns with counted gaps
    make an automaton that is ten times slower.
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

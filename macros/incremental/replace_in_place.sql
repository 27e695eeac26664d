{#-
    The adapter's own materializations build under another name, rename twice and look for indexes and foreign
    keys, which takes longer than most of our models do. Nobody reads the working file during a build, so
    these replace a relation where it stands.
-#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {%- set relation = this.incorporate(type='table') -%}
    {#- A Python model may read its own last result, so that goes only afterwards. -#}
    {%- set is_beside = model['language'] == 'python' and load_cached_relation(relation) -%}
    {%- set built = make_intermediate_relation(relation) if is_beside else relation -%}
    {{ before_replacing(built) }}
    {% call statement('main', language=model['language']) -%}
        {{- create_table_as(false, built, compiled_code, model['language']) }}
    {%- endcall %}
    {% if is_beside %}
        {% call statement('swap') %}
            drop table {{ relation }}; alter table {{ built }} rename to {{ relation.identifier }}
        {% endcall %}
    {% endif %}
    {{ return(after_replacing(relation)) }}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
    {%- set relation = this.incorporate(type='view') -%}
    {{ before_replacing(relation) }}
    {% call statement('main') -%}
        {{- create_view_as(relation, compiled_code) }}
    {%- endcall %}
    {{ return(after_replacing(relation)) }}
{% endmaterialization %}

{% macro before_replacing(relation) %}
    {{ run_hooks(pre_hooks) }}
    {%- set existing = load_cached_relation(relation) -%}
    {%- if existing -%}
        {#- A Python model writes through its own cursor, which would not see a drop inside a transaction. -#}
        {% call statement('drop', auto_begin=model['language'] == 'sql') %}
            drop {{ existing.type }} if exists {{ existing }}
        {% endcall %}
    {%- endif -%}
{% endmacro %}

{% macro after_replacing(relation) %}
    {{ run_hooks(post_hooks) }}
    {{ adapter.commit() }}
    {{ return({'relations': [relation]}) }}
{% endmacro %}

{#-
    Builds a cache from a Python model that streams rows for the texts that its table still lacks. Rows are
    stored as they come, where dbt's `incremental` would keep none until the stream has ended.
-#}
{% materialization text_cache, adapter='duckdb', supported_languages=['python'] %}
    {%- set relation = this.incorporate(type='table') -%}
    {{ run_hooks(pre_hooks) }}
    {% if should_full_refresh() %}
        {#- The model writes through its own cursor, which would not see a drop inside a transaction. -#}
        {% call statement('drop', auto_begin=false) %} drop table if exists {{ relation }} {% endcall %}
    {% endif %}
    {% call statement('main', language='python') -%}
{{ compiled_code }}

def materialize(rows, cursor):
    from monosashi.modelkit.text_cache import store

    store(cursor, {{ relation | string | tojson }}, rows)
    {%- endcall %}
    {{ run_hooks(post_hooks) }}
    {{ adapter.commit() }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

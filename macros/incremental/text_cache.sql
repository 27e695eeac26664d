{#-
    Builds a cache from a Python model that streams rows for the texts that its table still lacks. Rows are
    stored as they come, where dbt's `incremental` would keep none until the stream has ended.
-#}
{% materialization text_cache, adapter='duckdb', supported_languages=['python'] %}
    {%- set relation = this.incorporate(type='table') -%}
    {{ before_replacing(relation) if should_full_refresh() else run_hooks(pre_hooks) }}
    {% call statement('main', language='python') -%}
{{ compiled_code }}

def materialize(rows, cursor):
    from monosashi.modelkit.text_cache import store

    store(cursor, {{ relation | string | tojson }}, rows)
    {%- endcall %}
    {{ return(after_replacing(relation)) }}
{% endmaterialization %}

{#-
    Builds a model a batch of meetings at a time, and only for the meetings whose inputs have changed. So
    memory does not grow with the archive, and neither does the work of adding a day.

    Use it for a model whose rows for a meeting depend only on that meeting's rows in its parents. Write the
    model as a plain query over everything. `meta.sliced_by`, on the model and on its parents, names the
    column that ties a row to its meeting.
-#}
{% materialization by_meeting, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {%- set relation = this.incorporate(type='table') -%}
    {%- set existing = load_cached_relation(relation) -%}
    {%- set may_keep = existing is not none and existing.is_table and not should_full_refresh() -%}
    {{ refuse_unsliceable() }}
    {{ run_hooks(pre_hooks) }}
    {%- set plan = plan_batches(may_keep) -%}
    {%- set code = sliced_code() -%}
    {%- set scratch = make_intermediate_relation(relation) -%}

    {#-
        Rows are added and deleted in the same transaction as their fingerprints, so a build can be killed at
        any point.
    -#}
    {% if plan.kept_count == 0 %}
        {% call statement('forget') %}
            {{ forget_fingerprints() }};
            {% if existing %} drop {{ existing.type }} if exists {{ existing }} {% endif %}
        {% endcall %}
        {{ adapter.commit() }}
    {% elif plan.outdated_count > 0 %}
        {% call statement('forget') %}
            {{ forget_fingerprints() }} and meeting_id not in (select meeting_id from planned where batch is null);
            delete from {{ relation }}
            where {{ model.config.meta.sliced_by }} not in (
                select {{ key_kind(model) }} from ({{ batch_rows('is null') }})
            )
        {% endcall %}
        {{ adapter.commit() }}
    {% endif %}

    {#- With no meeting at all, an empty batch makes the table. -#}
    {% for batch in range(1, plan.batch_count + 1) or ([] if plan.kept_count else [1]) %}
        {% do run_query('create or replace temp table batch as ' ~ batch_rows('= ' ~ batch)) %}
        {% if model.language == 'python' %}
            {#- A Python model writes through its own cursor, outside any transaction. -#}
            {% do run_query('drop table if exists ' ~ scratch) %}
            {% call statement('compute', language='python') -%}
                {{- create_table_as(false, scratch, code, 'python') }}
            {%- endcall %}
        {% endif %}
        {% call statement('store') -%}
            {%- set query = code if model.language == 'sql' else 'from ' ~ scratch -%}
            {%- if loop.first and plan.kept_count == 0 -%}
                {{ create_table_as(false, relation, query) }}
            {%- else -%}
                insert into {{ relation }} by name select * from ({{ query }}
                );
            {%- endif %}
            drop table if exists {{ scratch }};
            {{ record_fingerprints(batch) }}
        {%- endcall %}
        {{ adapter.commit() }}
    {% endfor %}
    {% call noop_statement('main', plan.new_count ~ ' meetings built, ' ~ plan.kept_count ~ ' kept') -%}
        {{ code }}
    {%- endcall %}
    {{ run_hooks(post_hooks) }}
    {{ adapter.commit() }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% macro refuse_unsliceable() %}
    {%- if model.config.meta.get('sliced_by', 'text_hash') == 'text_hash' -%}
        {{ exceptions.raise_compiler_error(model.name ~ ' needs a meeting or an utterance as meta.sliced_by.') }}
    {%- endif -%}
    {%- for parent in parent_nodes() if parent.resource_type == 'model' and parent != staged('meetings') -%}
        {%- if not parent.config.meta.sliced_by or parent.config.materialized in ('view', 'ephemeral') -%}
            {{ exceptions.raise_compiler_error(
                parent.name ~ ' must be a table with meta.sliced_by, as ' ~ model.name ~ ' is built by meeting.'
            ) }}
        {%- endif -%}
    {%- endfor -%}
{% endmacro %}

{#- The model's code, with each parent cut down to the batch. -#}
{% macro sliced_code() %}
    {%- set sliced = namespace(code=compiled_code) -%}
    {%- for parent in parent_nodes() if parent.config.meta.sliced_by -%}
        {%- set name, rows = parent.relation_name, rows_in_batch(parent) -%}
        {%- if model.language == 'python' -%}
            {%- set name, rows = name | replace('"', '\\"'), rows | replace('"', '\\"') -%}
        {%- endif -%}
        {%- set sliced.code = sliced.code | replace(name, rows) -%}
    {%- endfor -%}
    {{ return(sliced.code) }}
{% endmacro %}

{#-
    A subquery for the node's rows that belong to the temporary table `batch`. They are selected by rowid,
    which lets DuckDB skip the other blocks. Selecting by a hash would decompress them all, for every batch.
-#}
{% macro rows_in_batch(node) -%}
    {%- set name = node.relation_name -%}
    {%- set is_wanted = node.config.meta.sliced_by ~ ' in (select ' ~ key_kind(node) ~ ' from temp.batch)' -%}
    (select * from {{ name }} where rowid in (select rowid from {{ name }} where {{ is_wanted }}))
{%- endmacro %}

{#- The meetings of `planned` whose batch meets the condition, and their utterances once those are known. -#}
{% macro batch_rows(condition) -%}
    {%- if model.name == staged('utterances').name -%}
        select meeting_id from planned where batch {{ condition }}
    {%- else -%}
        select meeting_id, utterance_id, text_hash from {{ staged('utterances').relation_name }}
        where meeting_id in (select meeting_id from planned where batch {{ condition }})
    {%- endif -%}
{%- endmacro %}

{#- Which of an utterance's columns the node's `sliced_by` holds. -#}
{% macro key_kind(node) -%}
    {%- set kinds = {'meeting_id': 'meeting_id', 'document_id': 'meeting_id', 'text_hash': 'text_hash'} -%}
    {{ kinds.get(node.config.meta.sliced_by, 'utterance_id') }}
{%- endmacro %}

{% macro parent_nodes() %}
    {%- set parents = [] -%}
    {%- for id in model.depends_on.nodes | sort -%}
        {%- do parents.append(graph.nodes.get(id) or graph.sources[id]) -%}
    {%- endfor -%}
    {{ return(parents) }}
{% endmacro %}

{#-
    The node of a parliament staging model, from the graph. `ref` would refuse one that is not a direct
    parent.
-#}
{% macro staged(name) %}
    {{ return(graph.nodes['model.monosashi.stg_parliament__' ~ name]) }}
{% endmacro %}

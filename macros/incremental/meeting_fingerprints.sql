{#-
    How `by_meeting` knows what has changed. For each such model and meeting, landing.built_meetings holds
    two hashes. `fingerprint` is of the code and rows that the meeting's rows were made from. `content` is of
    the code and the rows that came out, and is what the model's children go by. So a change spreads no
    further than the rows that it alters.

    The Python package is in neither. After a change there, a load empties the schema `landing` instead.
-#}

{#- Makes the temporary table `planned`: each meeting's fingerprint, and its batch unless its rows can be kept. -#}
{% macro plan_batches(may_keep) %}
    {%- set size = env_var('MONOSASHI_BATCH_BYTES', '80000000') | int -%}
    {%- if size < 1 -%}
        {{ exceptions.raise_compiler_error('MONOSASHI_BATCH_BYTES must be a number of bytes, such as 80000000.') }}
    {%- endif -%}
    {%- set query -%}
        create table if not exists landing.built_meetings (
            model varchar, meeting_id varchar, fingerprint ubigint, content ubigint
        );

        create or replace temp table planned as
        with fingerprinted as ({{ current_fingerprints() }}),

        compared as (
            select
                fingerprinted.*,
                {{ may_keep }} and kept.fingerprint is not null as is_kept,
                -- In order of id, so that DuckDB can skip the blocks of the other batches.
                sum(byte_count) over (partition by is_kept order by fingerprinted.meeting_id) - byte_count as place
            from fingerprinted
            left join landing.built_meetings as kept
                on kept.model = {{ quoted(model.name) }}
                    and fingerprinted.meeting_id = kept.meeting_id and fingerprinted.fingerprint = kept.fingerprint
        )

        select
            meeting_id,
            fingerprint,
            if(is_kept, null, dense_rank() over (partition by is_kept order by place // {{ size }})) as batch
        from compared;

        select
            count(batch) as new_count,
            count(*) - new_count as kept_count,
            (select count(*) from landing.built_meetings where model = {{ quoted(model.name) }})
            - (count(*) - count(batch)) as outdated_count,
            coalesce(max(batch), 0) as batch_count
        from planned
    {%- endset -%}
    {%- set counts = run_query(query) -%}
    {{ return(dict(zip(counts.column_names, counts.rows[0] | map('int') | list))) }}
{% endmacro %}

{#-
    A query for each meeting's current fingerprint. The utterances always enter it, even if they are not a
    direct parent, because they tie all other rows to a meeting.
-#}
{% macro current_fingerprints() -%}
    {%- set parents = (parent_nodes() + [staged('utterances')])
        | rejectattr('name', 'in', [model.name, staged('meetings').name]) | list -%}
    select
        meetings.meeting_id,
        meetings.byte_count,
        hash(
            {{ code_hash() }},
            {%- for parent in parents if not parent.config.meta.sliced_by %}
                (select sum({{ row_hash() }}) from {{ parent.relation_name }}),
            {%- endfor %}
            parts.fingerprint
        ) as fingerprint
    from {{ staged('meetings').relation_name }} as meetings
    left join (
        select meeting_id, sum(hash(fingerprint)) as fingerprint
        from (
            {%- for parent in parents if parent.config.meta.sliced_by %}
                {{ '' if loop.first else 'union all' }} {{ row_fingerprints(parent) }}
            {%- endfor %}
        )
        group by meeting_id
    ) as parts on meetings.meeting_id = parts.meeting_id
{%- endmacro %}

{#-
    A query for the `meeting_id, fingerprint` of a parent's rows. record_id is left out of the hash, because
    it changes when a file is added that sorts earlier.
-#}
{% macro row_fingerprints(parent) -%}
    {%- set kind = key_kind(parent) -%}
    {%- set content = 'text_hash, fingerprint' if kind == 'text_hash'
        else "*columns(lambda name: name != 'record_id')" -%}
    {%- set rows -%}
        select
            {{ parent.config.meta.sliced_by }} as {{ kind }},
            {{ row_hash(quoted(parent.name) ~ ', ' ~ content) }} as fingerprint
        from {{ parent.relation_name }}
    {%- endset -%}
    {%- if parent.config.materialized == 'by_meeting' -%}
        select meeting_id, content as fingerprint from landing.built_meetings where model = {{ quoted(parent.name) }}
    {%- elif kind == 'meeting_id' -%}
        {{ rows }}
    {%- else -%}
        select meeting_id, fingerprint
        from ({{ rows }}) inner join {{ staged('utterances').relation_name }} using ({{ kind }})
    {%- endif -%}
{%- endmacro %}

{#- The same as `row_hash` in core/fingerprints.py, which says why `hash` alone would not do. -#}
{% macro row_hash(cells='*columns(*)') -%}
    hash(create_sort_key(row({{ cells }}), 'asc nulls last'))
{%- endmacro %}

{% macro code_hash() -%}
    '{{ local_md5(compiled_code ~ tojson(model.columns)) }}'
{%- endmacro %}

{#- Call it once the batch's rows are in the model's table. -#}
{% macro record_fingerprints(batch) -%}
    insert into landing.built_meetings
    select {{ quoted(model.name) }}, meeting_id, planned.fingerprint, hash({{ code_hash() }}, made.content)
    from planned
    left join (
        select keys.meeting_id, sum(stored.content) as content
        from (
            select {{ model.config.meta.sliced_by }} as key, {{ row_hash() }} as content
            from {{ rows_in_batch(model) }}
        ) as stored
        inner join (select distinct meeting_id, {{ key_kind(model) }} as key from temp.batch) as keys using (key)
        group by keys.meeting_id
    ) as made using (meeting_id)
    where planned.batch = {{ batch }}
{%- endmacro %}

{% macro forget_fingerprints() -%}
    delete from landing.built_meetings where model = {{ quoted(model.name) }}
{%- endmacro %}

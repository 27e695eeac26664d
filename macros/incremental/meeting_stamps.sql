{#-
    landing.meeting_stamps holds, for each `by_meeting` model and meeting, a hash of all that its rows were
    made from. The Python package is no part of it: after a change there, a load empties that schema.
-#}

{#- Makes the temporary table `planned`: each meeting's stamp, and its batch unless its rows can be kept. -#}
{% macro plan_batches(may_keep) %}
    {%- set size = env_var('MONOSASHI_BATCH_BYTES', '80000000') | int -%}
    {%- if size < 1 -%}
        {{ exceptions.raise_compiler_error('MONOSASHI_BATCH_BYTES must be a number of bytes, such as 80000000.') }}
    {%- endif -%}
    {%- set query -%}
        create table if not exists landing.meeting_stamps (model varchar, meeting_id varchar, stamp ubigint);

        create or replace temp table planned as
        with stamped as ({{ current_stamps() }}),

        compared as (
            select
                stamped.*,
                {{ may_keep }} and kept.stamp is not null as is_kept,
                -- In order of id, so that DuckDB can skip the blocks of the other batches.
                sum(byte_count) over (partition by is_kept order by stamped.meeting_id) - byte_count as place
            from stamped
            left join landing.meeting_stamps as kept
                on kept.model = {{ quoted(model.name) }}
                    and stamped.meeting_id = kept.meeting_id and stamped.stamp = kept.stamp
        )

        select
            meeting_id,
            stamp,
            if(is_kept, null, dense_rank() over (partition by is_kept order by place // {{ size }})) as batch
        from compared;

        select
            count(batch) as new_count,
            count(*) - new_count as kept_count,
            (select count(*) from landing.meeting_stamps where model = {{ quoted(model.name) }})
            - (count(*) - count(batch)) as outdated_count,
            coalesce(max(batch), 0) as batch_count
        from planned
    {%- endset -%}
    {%- set counts = run_query(query) -%}
    {{ return(dict(zip(counts.column_names, counts.rows[0] | map('int') | list))) }}
{% endmacro %}

{#- The utterances always count, even as no direct parent: they tie all other rows to a meeting. -#}
{% macro current_stamps() -%}
    {%- set parents = (parent_nodes() + [staged('utterances')])
        | rejectattr('name', 'in', [model.name, staged('meetings').name]) | list -%}
    select
        meetings.meeting_id,
        meetings.byte_count,
        hash(
            '{{ local_md5(compiled_code ~ tojson(model.columns)) }}',
            {%- for parent in parents if not parent.config.meta.sliced_by %}
                (select sum(hash(hash(*columns(*)))) from {{ parent.relation_name }}),
            {%- endfor %}
            parts.stamp
        ) as stamp
    from {{ staged('meetings').relation_name }} as meetings
    left join (
        select meeting_id, sum(hash(stamp)) as stamp
        from (
            {%- for parent in parents if parent.config.meta.sliced_by %}
                {{ '' if loop.first else 'union all' }} {{ row_stamps(parent) }}
            {%- endfor %}
        )
        group by meeting_id
    ) as parts on meetings.meeting_id = parts.meeting_id
{%- endmacro %}

{#- Rows of `meeting_id, stamp`. A record's number is left out: it changes when an earlier file comes. -#}
{% macro row_stamps(parent) -%}
    {%- set kind = key_kind(parent) -%}
    {%- set content = 'text_hash, fingerprint' if kind == 'text_hash'
        else "*columns(lambda name: name != 'record_id')" -%}
    {%- set rows -%}
        select {{ parent.config.meta.sliced_by }} as {{ kind }}, hash('{{ parent.name }}', {{ content }}) as stamp
        from {{ parent.relation_name }}
    {%- endset -%}
    {%- if parent.config.materialized == 'by_meeting' -%}
        select meeting_id, stamp from landing.meeting_stamps where model = {{ quoted(parent.name) }}
    {%- elif kind == 'meeting_id' -%}
        {{ rows }}
    {%- else -%}
        select meeting_id, stamp
        from ({{ rows }}) inner join {{ staged('utterances').relation_name }} using ({{ kind }})
    {%- endif -%}
{%- endmacro %}

{% macro record_stamps(batch) -%}
    insert into landing.meeting_stamps
    select {{ quoted(model.name) }}, meeting_id, stamp from planned where batch = {{ batch }}
{%- endmacro %}

{% macro forget_stamps() -%}
    delete from landing.meeting_stamps where model = {{ quoted(model.name) }}
{%- endmacro %}

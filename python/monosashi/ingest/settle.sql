-- Gives every record read its fate: accepted, duplicate or rejected.
-- It runs before dbt, because `monosashi check` must tell rejects without it.
create temp table settled as
with repeated as (
    select * from raw.records
    where cause is null
    qualify count(*) over (partition by reader, record_key) > 1
),

-- The latest whole copy of a unit succeeds the other whole ones, and any part that shares a record with it.
successors as (
    select
        reader,
        unit,
        path,
        whole,
        max(max(version)) over (partition by reader, unit) as version
    from raw.records
    where whole is not null
    group by reader, unit, path, whole
    union all
    select
        earlier.reader,
        earlier.unit,
        earlier.path,
        earlier.whole,
        max(later.version) as version
    from repeated as earlier
    inner join repeated as later using (reader, record_key)
    where earlier.whole is null and later.whole is not null
    group by all
),

outdated as (
    select records.record_id
    from raw.records as records
    inner join successors using (reader, unit, path)
    where records.whole is not distinct from successors.whole and records.version < successors.version
),

copies as (
    select
        reader,
        unit,
        path,
        whole,
        sum(hash(record_key)) as all_keys
    from raw.records
    where whole is not null and unit in (select unit from repeated)
    group by all
),

rivals as (
    select *
    from (from repeated anti join outdated using (record_id))
    left join copies using (reader, unit, path, whole)
    qualify rank() over (partition by reader, record_key order by version desc nulls first) = 1
),

conflicts as (
    select
        list(record_id) as record_ids,
        if(count(distinct fingerprint) > 1, record_key, min(unit)) as subject,
        if(count(distinct fingerprint) > 1, list(path || ' (' || place || ')' order by record_id), null) as places,
        list(distinct path order by path) as paths,
        min(record_id) as first_id
    from rivals
    group by reader, record_key
    having count(distinct fingerprint) > 1 or count(distinct all_keys) > 1
    -- Copies that differ only in which records they hold are named once.
    qualify row_number() over (partition by reader, subject order by first_id) = 1
),

conflicting as (
    select
        unnest(record_ids) as record_id,
        concat(
            subject, ' is given differently in ', array_to_string(coalesce(places, paths)[:4], ' and '), '; keep one'
        ) as cause
    from conflicts
),

judged as (
    select
        records.* exclude (cause),
        coalesce(records.cause, conflicting.cause) as cause,
        outdated.record_id is not null as is_outdated
    from raw.records as records
    left join conflicting using (record_id)
    left join outdated using (record_id)
),

culprits as (
    select
        reader,
        unit,
        record_id
    from judged
    where cause is not null
    union all
    select
        neighbours.reader,
        neighbours.unit,
        spoilers.record_id
    from (
        select
            path,
            min(record_id) as record_id
        from judged
        where spoils_file
        group by path
    ) as spoilers
    inner join judged as neighbours using (path)
),

spoiled_units as (
    select
        culprits.reader,
        culprits.unit,
        arg_min(judged.path || ' (' || judged.place || ')', record_id) as culprit
    from culprits
    inner join judged using (record_id)
    group by culprits.reader, culprits.unit
)

select
    judged.record_id,
    judged.reader,
    judged.path,
    judged.place,
    judged.unit,
    judged.fingerprint,
    judged.field,
    judged.value,
    judged.cause is not null as is_at_fault,
    coalesce(
        judged.cause, judged.unit || ' is rejected as a whole because of ' || spoiled_units.culprit
    ) as cause,
    case
        when judged.cause is not null or spoiled_units.culprit is not null then 'rejected'
        -- Records that tie are equal, so the order of their files decides only which path is cited.
        when judged.is_outdated or row_number() over (
            partition by judged.reader, judged.record_key
            order by judged.is_outdated, judged.version desc nulls first, judged.record_id desc
        ) > 1 then 'duplicate'
        else 'accepted'
    end as fate
from judged
left join spoiled_units using (reader, unit);

create or replace table raw.rejects as
select
    record_id,
    path,
    place,
    unit,
    field,
    value,
    cause,
    is_at_fault
from settled
where fate = 'rejected';

create or replace table raw.files as
select
    found_files.* exclude (fingerprint, first_id, record_count),
    count(settled.record_id) as records_read,
    count(*) filter (settled.fate = 'accepted') as records_accepted,
    count(*) filter (settled.fate = 'duplicate') as records_duplicate,
    count(*) filter (settled.fate = 'rejected') as records_rejected
from landing.files as found_files
left join settled using (path)
group by all;

-- Equal fingerprints mean equal rows, so the models of such a reader need not run again.
create or replace table landing.fingerprints as
select
    reader,
    sum(md5_number_lower(concat_ws('|', record_id, path, place, hex(fingerprint))))::varchar as fingerprint
from settled
where fate = 'accepted'
group by reader;

drop table raw.records;

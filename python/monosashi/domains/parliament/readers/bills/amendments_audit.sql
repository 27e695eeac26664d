-- An amendment's id is the user's own, so a copy of a file with other ids would be credited twice.
with copies as (
    select
        record_id,
        amendment_id,
        path,
        first(amendment_id) over same as first_id,
        first(path) over same as first_path
    from raw.parliament_amendments
    window same as (
        partition by submitted_session, kind, number, session, submitters, text_before, text_after
        order by record_id
    )
)

select
    record_id,
    'amendment_id' as field,
    amendment_id as value,
    'has the bill, submitters and texts of amendment ' || first_id || ' in ' || first_path
    || '; keep one' as cause
from copies
where path != first_path and amendment_id not in (
        select originals.amendment_id from copies as originals
        where originals.path = copies.first_path
    )

-- Faults in a site report's list of sources. One row per finding.
with sources as (
    select
        *,
        format('sources[{}]', source_index) as subject,
        format('S{}', source_index + 1) as expected_id
    from {{ ref('location_sources') }}
),

dates as (
    select
        list(lower(phrase)) filter (where kind = 'unknown_date') as stand_ins,
        list(phrase order by phrase) filter (where kind = 'no_date') as accepted
    from {{ ref('location_wordings') }}
),

gaps as (
    select
        sources.report_id,
        sources.subject,
        concat_ws(
            '; ',
            case when sources.source_id is null then 'id is empty' end,
            case when sources.title is null then 'title is empty or unknown' end,
            case when sources.publisher is null then 'publisher is empty or unknown' end,
            case when sources.supports = [] then 'supports is empty' end,
            case
                when sources.url is null then 'url is empty or unknown'
                when
                    not regexp_matches(sources.url, '(?i)^https?://[^\s/?#.]+\.[^\s/?#]+([/?#]|$)')
                    or regexp_matches(sources.url, '…|\.\.\.(/|$)')
                    then 'url is not a whole http(s) address'
            end,
            case
                when sources.checked_text is null then 'checked_at is empty'
                when sources.checked_on is null and not list_contains(dates.accepted, sources.checked_text)
                    then 'checked_at is not a day'
            end,
            case
                when sources.as_of is null or list_contains(dates.stand_ins, lower(sources.as_of))
                    then concat('as_of gives no date (if the page has none, write ', dates.accepted[1], ')')
            end
        ) as faults
    from sources
    cross join dates
)

select
    report_id,
    'incomplete_source' as rule,
    subject,
    format('{}: {}.', subject, faults) as message
from gaps
where faults != ''

union all

select
    report_id,
    'duplicate_source_id' as rule,
    arg_max(subject, source_index) as subject,
    format('{} sources have the id {}. Give each its own.', count(*), source_id) as message
from sources
where source_id is not null
group by report_id, source_id
having count(*) > 1

union all

-- One gap shifts every later id, so only the first is reported.
select
    report_id,
    'source_numbering' as rule,
    subject,
    format('Ids run from S1 in order, so {} should be {}.', subject, expected_id) as message
from sources
where source_id is distinct from expected_id
qualify source_index = min(source_index) over (partition by report_id)

union all

select
    report_id,
    'search_page_source' as rule,
    subject,
    format('{} is a search result page. Open the page that it leads to, and cite that.', subject) as message
from sources
where is_search_page

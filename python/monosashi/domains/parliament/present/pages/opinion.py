"""P7: each topic's field of arrows, window by window."""

from collections.abc import Iterator

from monosashi.display.site.page import Page, SearchEntry
from monosashi.display.site.tables import Tables

_MAX_TOPICS = 100
_MAX_WINDOWS = 60
# A topic's arrows share one scale, on which the longest spans a cell and a half.
_ARROWS = """(
    with cells as (
        select
            *,
            1.5 * (max(x1) over topics - min(x1) over topics) / (max(cell_1) over topics - 1) as longest,
            coalesce(longest / nullif(max(sqrt(v1 ** 2 + v2 ** 2)) over topics, 0), 0) as stretch,
            max(greatest(abs(x1), abs(x2))) over topics + longest as reach
        from parliament.opinion_field_cells semi join shown_windows using (topic, window_start)
        window topics as (partition by topic)
    )
    select
        (topic, window_start) as field, cell_1, cell_2, x1, x2, v1, v2, nearby_authors, reach,
        x1 + v1 * stretch as to_x1, x2 + v2 * stretch as to_x2
    from cells where v1 is not null
)"""


def pages(tables: Tables) -> Iterator[Page]:
    order = "post_count desc, topic"
    topics = tables.listing("parliament.opinion_topics", order, _MAX_TOPICS)
    yield Page("opinion", {"topics": topics})

    fields = f"""
        parliament.opinion_fields
        semi join (from parliament.opinion_topics order by {order} limit {_MAX_TOPICS}) using (topic)
    """
    tables.keep(
        "shown_windows",
        f"from {fields} "
        f"qualify row_number() over (partition by topic order by window_start desc) <= {_MAX_WINDOWS}",
    )
    windows = tables.groups(fields, "topic", "window_start desc", _MAX_WINDOWS)
    arrows = tables.groups(_ARROWS, "field", "cell_1, cell_2", 10_000)
    for topic in topics:
        context = {"topic": topic, "windows": windows[topic.topic], "arrows": arrows}
        yield Page("topic", context, (topic.topic,), SearchEntry(topic.topic))

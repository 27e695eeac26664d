"""P4: on each axis, an assembly's mean position by session, against the indicator over time."""

from collections.abc import Iterator, Sequence

from monosashi.display.site.page import Page
from monosashi.display.site.tables import Tables
from monosashi.domains.parliament.present.pages.evidence import ALL_ROWS
from monosashi.domains.parliament.present.pages.sessions import Assembly

# The axes whose indicator is an index, of which P4 reads the yearly rate.
INDEX_AXES = """
    select name[length('policy_axes.') + 1:] as axis from quality.parameters
    where case when seed = 'policy_axes' then (value ->> 'is_index_level')::boolean end
"""
_ALL_SHIFTS = """
    select *, (assembly, axis) as chart
    from parliament.axis_shifts
    join (select member_id, session, assembly from all_member_scores) using (member_id, session)
"""
# The series that most shifts used, else one that is loaded under the indicator's own name.
_AXES = """
    select
        chart, assembly, axis, min(indicator) as indicator, bool_or(is_in_p4) as is_in_p4,
        coalesce(mode(series order by series), min(indicator)) as series,
        min(last_spoken_on) as first_on, max(last_spoken_on) as last_on
    from all_shifts group by chart, assembly, axis
"""
_POSITIONS = """(
    select
        *, (assembly, axis) as chart,
        [round(50 + 50 * point)::integer for point in [lower, position, upper, 0]] as places
    from all_axis_positions
)"""
_READINGS = f"""(
    select chart, ends_on, period, if(axis in ({INDEX_AXES}), yearly_rate, value) as reading
    from all_indicator_observations join shown_axes using (series)
    where not is_forecast and reading is not null and ends_on between first_on - interval 3 year and last_on
    qualify period_months = min(period_months) over (partition by chart)
)"""
_SHIFTS = """
    all_shifts
    join (select member_id, member_name, reading from parliament.members) using (member_id)
    where delta_indicator is not null
"""


def pages(tables: Tables, assemblies: Sequence[Assembly]) -> Iterator[Page]:
    tables.keep("all_shifts", _ALL_SHIFTS)
    tables.keep("shown_axes", _AXES)
    context = {
        "axes": tables.listing("shown_axes", "assembly, is_in_p4 desc, axis"),
        "positions": tables.groups(_POSITIONS, "chart", "session"),
        "readings": tables.groups(_READINGS, "chart", "ends_on", 2000),
        "shifts": tables.groups(_SHIFTS, "chart", "session desc, reading, member_id", ALL_ROWS),
        "labels": {assembly.name: assembly.labels for assembly in assemblies},
    }
    yield Page("adaptation", context)

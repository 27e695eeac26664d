"""The people who get a page: those on their house's latest roster, and those active in a session shown."""

from collections import Counter
from collections.abc import Sequence

from monosashi.core.sql import literal
from monosashi.display.site.tables import Row, Tables
from monosashi.display.site.wording import Wording
from monosashi.domains.parliament.names import DIET
from monosashi.domains.parliament.present.districts import district
from monosashi.domains.parliament.present.pages.sessions import Assembly, among

_SEATS = """
    select
        scores.*, reading, coalesce(full_name, faction) as faction_name, coalesce(party, faction) as party
    from (from all_member_scores where {shown}) as scores
    join (select member_id, reading from parliament.members) using (member_id)
    left join all_factions using (house, faction)
"""
# A local assembly is its own house.
_PEOPLE = f"""
    with latest as (
        select member_id, assembly, faction from seats
        qualify row_number() over (partition by member_id order by session desc) = 1
    ),
    listed as (
        select
            members.* replace (coalesce(members.faction, latest.faction) as faction),
            coalesce(assembly, if(house in (select assembly from all_utterances), house, '{DIET}'))
                as assembly,
            latest.member_id is not null as is_active,
            max(last_listed_on) over (partition by house) as roster_on,
            coalesce(last_listed_on = roster_on, false) as is_listed
        from parliament.members left join latest using (member_id)
    )
    select listed.*, coalesce(full_name, faction) as faction_name, coalesce(party, faction) as party
    from listed left join all_factions using (house, faction) where is_active or is_listed
"""


def define(tables: Tables, sessions: Sequence[Row]) -> None:
    """`seats` has a row per member and session shown, and `people` one per person."""
    tables.keep("seats", _SEATS.format(shown=among(sessions)))
    tables.keep("people", _PEOPLE)


def people(tables: Tables, assembly: Assembly, words: Wording) -> dict[str, Row]:
    """By id, in the order of their readings. A `label` tells namesakes apart."""
    rows = tables.rows(f"""
        from people where assembly = {literal(assembly.name)}
        order by coalesce(reading, member_name), member_id
    """)
    name_counts = Counter(row.member_name for row in rows)
    for row in rows:
        found = district(row.district, assembly.is_diet)
        row.district, row.prefectures = found.name, found.prefectures
        row.names = [row.member_name, row.reading, *row.spellings.split(", ")]
        row.keywords = [*row.names, *found.spellings]
        row.sort_name = row.reading or row.member_name
        house = words.term(row.house, "house") if assembly.is_diet else None
        row.about = " · ".join(filter(None, (house, row.faction_name, row.district)))
        is_shared = name_counts[row.member_name] > 1
        row.label = f"{row.member_name} ({row.about or row.member_id})" if is_shared else row.member_name
    return {row.member_id: row for row in rows}

"""Tells which roster rows are one person.

Rosters are taken in order of date. A row goes to the person of that name whom it fits best, unless
something shows that they are two people, and otherwise begins a new person.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from itertools import count, groupby

import pyarrow as pa

from monosashi.domains.parliament.houses import ROMANISED
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.types import Relation

# By Articles 45 and 46 of the Constitution.
_LONGEST_TERM_YEARS = 6
_MOST_YEARS_BETWEEN_ELECTIONS = 4


@dataclass(frozen=True)
class Seat:
    """A row of int_parliament__seats."""

    seat_number: int
    house: str
    as_of: date
    term_started_on: date
    id_name: str
    written_name: str
    name_key: str
    legal_name_key: str | None
    spellings: Sequence[str]
    reading_key: str | None
    faction: str
    party: str
    id_party: str
    district: str | None
    terms: int | None
    other_house_terms: int | None
    first_elected_year: int | None

    @property
    def names(self) -> set[str]:
        return {self.name_key, self.legal_name_key or self.name_key}


Roster = Sequence[Seat]


@dataclass
class _Person:
    member_id: str
    seats: list[Seat] = field(default_factory=list)

    def seats_in(self, house: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.house == house]


def with_member_ids(seats: Relation, parameters: Relation) -> pa.Table:
    table = seats.order("seat_number").to_arrow_table()
    rows = [Seat(**row) for row in table.select([each.name for each in fields(Seat)]).to_pylist()]
    ids = member_ids(
        rows, parameter(parameters, "roster_reach_years"), parameter(parameters, "shortest_term_years")
    )
    return table.append_column("member_id", pa.array([ids[row.seat_number] for row in rows], pa.string()))


def member_ids(seats: Iterable[Seat], reach_years: float, term_years: float) -> dict[int, str]:
    """The member_id of each seat_number. `seats` come in order of date and house."""
    rosters = [list(rows) for _, rows in groupby(seats, lambda seat: (seat.as_of, seat.house))]
    people: dict[str, _Person] = {}
    ids_by_spelling: dict[str, set[str]] = defaultdict(set)
    ids: dict[int, str] = {}
    for roster in rosters:
        pairs = [
            (seat, people[member_id])
            for seat in roster
            for member_id in sorted({id_ for name in seat.spellings for id_ in ids_by_spelling[name]})
            if _may_be(people[member_id], seat, rosters, reach_years, term_years)
        ]
        holders: dict[int, _Person] = {}
        taken: set[str] = set()
        for seat, person in sorted(pairs, key=lambda pair: _likeness(*pair), reverse=True):
            if seat.seat_number not in holders and person.member_id not in taken:
                holders[seat.seat_number] = person
                taken.add(person.member_id)
        for seat in roster:
            person = holders.get(seat.seat_number) or _Person(_new_id(seat, people))
            person.seats.append(seat)
            people[person.member_id] = person
            ids[seat.seat_number] = person.member_id
            for name in seat.spellings:
                ids_by_spelling[name].add(person.member_id)
    return ids


def _likeness(seat: Seat, person: _Person) -> tuple[bool, ...]:
    """What speaks for a row being the person's, the weightiest first."""
    last = person.seats[-1]
    return (
        any(seat.names & earlier.names for earlier in person.seats),
        seat.house == last.house,
        seat.written_name == last.written_name,
        not _differ(seat.reading_key, last.reading_key),
        not _differ(seat.legal_name_key, last.legal_name_key),
        not _differ(seat.first_elected_year, last.first_elected_year),
        _same(seat.district, last.district),
        seat.party == last.party,
    )


def _may_be(
    person: _Person, seat: Seat, rosters: Sequence[Roster], reach_years: float, term_years: float
) -> bool:
    last = person.seats[-1]
    if seat.house != last.house and not {seat.house, last.house} <= ROMANISED.keys():
        return False
    has_ties = any(seat.party == each.party or _same(seat.district, each.district) for each in person.seats)
    has_name = any(seat.names & each.names for each in person.seats)
    has_kana_name = any(
        seat.name_key in each.spellings or each.name_key in seat.spellings for each in person.seats
    )
    if not (has_name or (has_kana_name and has_ties)):
        return False
    if seat.name_key == last.name_key and _differ(seat.reading_key, last.reading_key) and not has_ties:
        return False
    in_house = person.seats_in(seat.house)
    if in_house and _is_successor(seat, in_house, term_years):
        return False
    if seat.as_of.year - last.as_of.year > 2 * reach_years and not _continues(seat, last):
        return False
    return seat.house == last.house or _may_have_moved(last, seat, rosters)


def _is_successor(seat: Seat, earlier: Sequence[Seat], term_years: float) -> bool:
    """Whether the row's career began after those rows of its house, like a son's after his father's."""
    first, last = earlier[0], earlier[-1]
    if (year := seat.first_elected_year) is not None:
        follows_a_veteran = year >= last.as_of.year and year > (last.first_elected_year or year) + 1
        return year > first.as_of.year or follows_a_veteran
    if seat.terms is None:
        return False
    years = seat.as_of.year - last.as_of.year
    if seat.terms == 1 and years > _LONGEST_TERM_YEARS:
        return True
    return seat.terms < (last.terms or 0) and seat.terms <= years / term_years + 1


def _continues(seat: Seat, last: Seat) -> bool:
    """Whether the row itself says that its holder sat as long ago as `last`."""
    if seat.house != last.house:
        return bool(seat.other_house_terms)
    if seat.first_elected_year is not None:
        return seat.first_elected_year <= last.as_of.year
    return (seat.terms or 0) > (last.terms or 1)


def _may_have_moved(last: Seat, seat: Seat, rosters: Sequence[Roster]) -> bool:
    """Whether the holder of `last` can have left that house for `seat`. Two seats at once are two people."""
    if last.as_of == seat.as_of:
        return False
    later = [roster for roster in rosters if roster[0].house == last.house and roster[0].as_of > last.as_of]
    if later and later[0][0].as_of < seat.as_of:
        return True  # it shows that they had left
    for namesake in _namesakes(later[0], last) if later else ():
        if namesake.term_started_on == last.term_started_on or namesake.party == last.party != seat.party:
            return False
    if (
        last.as_of <= seat.term_started_on
        or seat.as_of.year - last.as_of.year > _MOST_YEARS_BETWEEN_ELECTIONS
    ):
        return True
    # The two terms overlap, so it takes a by-election. Something has to speak for one.
    if seat.party == last.party or seat.other_house_terms:
        return True
    if later and (later[0][0].as_of == seat.as_of or _term(later[0][0]) == _term(last)):
        return True  # they left in mid-term
    opening = next(roster for roster in rosters if _term(roster[0]) == _term(seat))
    sat_before = seat.first_elected_year is not None and seat.first_elected_year < last.as_of.year
    return not sat_before and not _namesakes(opening, seat)


def _term(seat: Seat) -> tuple[str, date]:
    return seat.house, seat.term_started_on


def _namesakes(roster: Roster, seat: Seat) -> list[Seat]:
    return [other for other in roster if seat.names & other.names]


def _new_id(seat: Seat, people: dict[str, _Person]) -> str:
    """House and name. A later namesake in that house adds what tells them from the first."""
    plain = f"{seat.house[0] if seat.house in ROMANISED else seat.house}-{seat.id_name}"
    if plain not in people:
        return plain
    last = people[plain].seats[-1]
    if seat.party != last.party:
        mark = seat.id_party
    elif last.as_of == seat.as_of:
        mark = seat.district or seat.faction
    else:
        mark = str(seat.first_elected_year or seat.as_of.year)
    numbered = (f"{plain}-{mark}" + (f"-{number}" if number > 1 else "") for number in count(1))
    return next(member_id for member_id in numbered if member_id not in people)


def _same(one: object, other: object) -> bool:
    return one is not None and one == other


def _differ(one: object, other: object) -> bool:
    return one is not None and other is not None and one != other

"""Dated rosters (議員名簿): the plain CSV, and the upper house's as SmartNews publishes it (giin.csv)."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, model_validator

from monosashi.domains.parliament.houses import HouseOrAssembly
from monosashi.ingest.fields import Day, Integer, OrDash, Text, folded, peek, validate
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.open_input import OpenInput
from monosashi.ingest.reader import Entry, Reader, Record, Reject
from monosashi.ingest.tables import TABLE_SUFFIXES, table_entries

_COLUMNS = """
    house varchar, as_of date, name varchar, faction varchar, reading varchar, legal_name varchar,
    district varchar, terms integer, other_house_terms integer, first_elected_year integer
"""
_PLAIN = ("house", "as_of", "name", "faction")
_SMARTNEWS = ("議員氏名", "会派", "役職等の時点")
_BRACKETED = re.compile(r"(.*?)([\[［〔【(（])\s*(本名[\s:：・]+)?(.*?)[\]］〕】)）]\s*君?")
_OFFICE = re.compile(
    r"\s*[\[［〔【(（][^\[［〔【(（]{0,20}(?:議長|委員長?|幹事長|団長|会長|代表|大臣|政務官)\s*[\]］〕】)）]"
)
_KANA = re.compile(r"[ぁ-ゖァ-ヺー・\s]+")
_NO_LEGAL_NAME = ("なし", "無し", "無", "同左", "同上", "同じ", "本名", "非公表", "非公開", "不明")


def _spaced_name(name: str) -> str:
    """`赤澤  亮正君` becomes `赤澤 亮正`."""
    return " ".join(name.split()).removesuffix("君").strip()


def _without_office(text: str) -> str:
    """Assemblies mark their officers in the list: `見本 花子（副議長）`."""
    return _OFFICE.sub("", text) or text


def _legal_name(name: str) -> str | None:
    bracketed = _BRACKETED.fullmatch(name)
    name = _spaced_name(bracketed[4]) if bracketed and not bracketed[1] else name
    return None if name in _NO_LEGAL_NAME else name


def _terms(value: Any) -> Any:
    """The lower house writes `5（参2）` for five terms of its own and two in the other house."""
    return re.sub(r"\s*[回期]?\s*(\(.*\))?$", "", folded(value), count=1)


def _other_house_terms(value: Any) -> int | None:
    noted = re.search(r"\(\s*[衆参]\D{0,4}(\d{1,2})\D?\)", folded(value))
    return int(noted[1]) if noted else None


def _first_year(value: Any) -> Any:
    return min(re.split(r"[、,\s]+", unicodedata.normalize("NFKC", str(value)).strip()))


_FirstYear = Annotated[Integer, Field(ge=1890), BeforeValidator(_first_year)]  # the first Diet's
_Name = Annotated[Text, AfterValidator(_spaced_name)]


def _either(*names: str, default: Any = ...) -> Any:
    return Field(default, validation_alias=AliasChoices(*names))


class _Seat(OpenInput):
    guarded = ("reading", "legal_name", "district", "terms", "first_elected_year")

    house: HouseOrAssembly
    as_of: Day = _either("as_of", "役職等の時点")
    name: _Name = _either("name", "議員氏名")
    faction: Annotated[Text, AfterValidator(_without_office)] = _either("faction", "会派")
    reading: Annotated[_Name | None, OrDash] = _either("reading", "読み方", default=None)
    legal_name: Annotated[Annotated[_Name, AfterValidator(_legal_name)] | None, OrDash] = _either(
        "legal_name", "通称名使用議員の本名", default=None
    )
    district: Annotated[Text | None, OrDash] = _either("district", "選挙区", default=None)
    terms: Annotated[Annotated[Integer, Field(ge=1), BeforeValidator(_terms)] | None, OrDash] = _either(
        "terms", "当選回数", default=None
    )
    other_house_terms: Annotated[int | None, BeforeValidator(_other_house_terms)] = _either(
        "terms", "当選回数", default=None
    )
    first_elected_year: Annotated[_FirstYear | None, OrDash] = _either(
        "first_elected_year", "当選年", default=None
    )

    @model_validator(mode="before")
    @classmethod
    def _split_name(cls, row: dict[str, Any]) -> dict[str, Any]:
        """The upper house prints `通称[本名]`. Kana in round brackets is the reading."""
        column = "name" if "name" in row else "議員氏名"
        written = _without_office(" ".join(row.get(column, "").split()))
        if not (bracketed := _BRACKETED.fullmatch(written)):
            return {**row, column: written} if written else row
        name, bracket, marked, inside = bracketed.groups()
        is_round = bracket in "(（" and not marked
        if is_round and _KANA.fullmatch(inside):
            return {"reading": inside, **row, column: name}
        is_name = marked or " " in inside.strip() or set(name.strip()) & set(inside) - {" "}
        if is_name or (not is_round and len(inside) > 2):
            return {"legal_name": inside, **row, column: name}
        raise ValueError(f"{column} has a note in brackets ({inside}); give the name alone, or as 通称[本名]")


def _read(file: InputFile) -> Iterator[Record | Reject]:
    """A roster is rejected as a whole: one row less would change a faction's seats."""
    namesakes: dict[str, list[_Seat]] = defaultdict(list)
    for entry in _entries(file):
        seat = validate(_Seat, entry)
        if isinstance(seat, list):
            house, as_of = peek(HouseOrAssembly, entry, "house"), peek(Day, entry, "as_of", "役職等の時点")
            is_known = bool(house and as_of)
            yield Reject(entry.place, seat, _roster(house, as_of) if is_known else None, not is_known)
        else:
            roster = _roster(seat.house, seat.as_of)
            key = f"{seat.name.replace(' ', '')} on the {roster}"
            # Only one file can show that two members share a name. Two files show one member twice.
            seen = namesakes[key]
            first = next((other for other in seen if _is_one_seat(seat, other)), seat)
            seen.append(first)
            if first is not seen[0]:
                key += f" ({', '.join(filter(None, (first.district, first.faction)))})"
            yield Record(entry.place, key, {"parliament_seats": [seat.model_dump()]}, roster)


def _is_one_seat(one: _Seat, other: _Seat) -> bool:
    """Whether two rows of one name are one member's. A 比例 block has seats of many factions."""
    is_one_faction = folded(one.faction) == folded(other.faction)
    if not one.district or not other.district:
        return is_one_faction
    return folded(one.district) == folded(other.district) and (is_one_faction or "比" not in one.district)


def _entries(file: InputFile) -> Sequence[Entry]:
    try:
        entries = list(table_entries(file, _PLAIN, _SMARTNEWS))
    except UnreadableFileError as error:
        if not any(column in str(error) for column in _SMARTNEWS):
            raise
        # One Japanese column (会派) does not mean that giin.csv was meant.
        raise UnreadableFileError(
            f"the header should have the columns {', '.join(_PLAIN)}, "
            f"or those of SmartNews's giin.csv ({', '.join(_SMARTNEWS)})",
            error.place,
        ) from None
    plain = [entry for entry in entries if set(_PLAIN) <= set(entry.columns)]
    return [*plain, *_as_one_roster([entry for entry in entries if not set(_PLAIN) <= set(entry.columns)])]


def _as_one_roster(entries: Sequence[Entry]) -> Iterator[Entry]:
    """giin.csv dates each member's page apart, so its rows are the roster of the latest of those days.

    Only where members come again has the file several rosters, pasted together.
    """
    days = [peek(Day, entry, "役職等の時点") for entry in entries]
    people = {tuple(entry.value.get(column) for column in ("議員氏名", "選挙区")) for entry in entries}
    is_pasted = len(entries) - len(people) > len(people) / 3
    latest = max(filter(None, days), default=None)
    for entry, day in zip(entries, days, strict=True):
        is_redated = latest and not is_pasted and (day or "役職等の時点" not in entry.value)
        dated = {"as_of": str(latest)} if is_redated else {}
        yield replace(entry, value={"house": "参議院", **dated, **entry.value})


def _roster(house: str, as_of: object) -> str:
    return f"{house} roster of {as_of}"


READER = Reader(
    "parliament/members",
    TABLE_SUFFIXES,
    {"parliament_seats": _COLUMNS},
    _read,
    audit=Path(__file__).parent / "rosters_audit.sql",
    marks=("faction", "議員氏名"),
)

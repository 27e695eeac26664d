"""Parliament's part of the report: members, subjects, commitments, responders, P4 and P7."""

from collections.abc import Iterator, Sequence

from monosashi.display.site.page import File, Page, Pointer, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import Tables
from monosashi.display.site.wording import Wording
from monosashi.domains.parliament.names import ALL_SCORES, DIET, OUTCOMES
from monosashi.domains.parliament.present.districts import PREFECTURES
from monosashi.domains.parliament.present.kanji import common_forms
from monosashi.domains.parliament.present.pages import (
    adaptation,
    evidence,
    ledgers,
    members,
    opinion,
    people,
    responders,
    roster,
    sources,
    subjects,
)
from monosashi.domains.parliament.present.pages.sessions import Assembly, assemblies, choose_sessions
from monosashi.domains.parliament.present.quotes import around, ending

_TOTALS = """
    select
        (select count(*) from people) as member_count,
        (select count(*) from asks) as request_count,
        (select count(*) from pledges where not is_doubtful) as pledge_count,
        (select count(*) from parliament.opinion_topics) as topic_count,
        exists (from all_responses) or not exists (from asks where is_met is not null) as has_outcomes
"""


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    sources.define(tables)
    sessions = choose_sessions(tables, request.sessions)
    places = assemblies(tables, sessions, words)
    shown = [row for row in sessions if row.is_shown]
    evidence.define(tables, shown)
    roster.define(tables, shown)
    totals = tables.one(_TOTALS)
    shared = {
        "assemblies": places,
        "member_scores": ALL_SCORES,
        "min_reliability": people.MIN_RELIABILITY,
        "outcomes": OUTCOMES,
        "prefectures": PREFECTURES,
        "has_outcomes": totals.has_outcomes,
        "has_topics": totals.topic_count > 0,
        "index_axes": {row.axis for row in tables.rows(adaptation.INDEX_AXES)},
        "around": around,
        "ending": ending,
    }
    figures = [
        (words.text("members", "議員"), words.number(totals.member_count)),
        (words.text("requests", "質問事項"), words.number(totals.request_count)),
        (
            words.text("commitments", "約束"),
            words.number(totals.pledge_count if totals.has_outcomes else None),
        ),
    ]
    return Section(
        _pages(tables, places, words),
        address("people", places[0].name if places else DIET),
        words.text(
            "What do members ask, and what answers do they get?",
            "議員は何を問い、どんな答弁を引き出したか。",
        ),
        figures if places or totals.topic_count else [],
        rank=10,
        notice=_gaps(places, words),
        notice_address=next((address("coverage", place.name) for place in places if place.has_gaps), None),
        shared=shared,
        title=_title(places, words),
        site_name=_site_name(places, words),
        # 京都 is a part of 東京都, but not of 東京.
        same_spellings=common_forms(tables.connection) | {"東京都": "東京"},
    )


def _title(places: Sequence[Assembly], words: Wording) -> str | None:
    if len(places) > 1:
        return words.text("Assemblies", "議会")
    return next((place.name for place in places if not place.is_diet), None)


def _site_name(places: Sequence[Assembly], words: Wording) -> str | None:
    """For one local assembly. Its name alone would pass the site off as the assembly's own."""
    if len(places) != 1 or places[0].is_diet:
        return None
    return words.text("Monosashi: {name}", "{name}のものさし", name=places[0].name)


def _gaps(places: Sequence[Assembly], words: Wording) -> str | None:
    if not any(place.has_gaps for place in places):
        return None
    return words.text(
        "The parliamentary data has gaps. “About the data” says what each session lacks.",
        "議会のデータには欠けている部分があります。くわしくは「データについて」をご覧ください。",
    )


def _pages(tables: Tables, places: Sequence[Assembly], words: Wording) -> Iterator[Page | Pointer | File]:
    for place in places:
        yield from _assembly_pages(tables, place, words)
    if not places:
        yield Page("people", {"place": None}, (DIET,))
    yield from adaptation.pages(tables, places)
    yield from opinion.pages(tables)


def _assembly_pages(tables: Tables, place: Assembly, words: Wording) -> Iterator[Page | Pointer | File]:
    asked_about = subjects.choose(tables, place)
    place.people.update(roster.people(tables, place, words))
    place.main_subjects.update(row.subject for row in asked_about if row.has_page)
    yield Page("coverage", {"place": place}, (place.name,))
    yield from people.pages(tables, place)
    yield from subjects.pages(tables, place, asked_about)
    yield from ledgers.pages(tables, place, words)
    for coverage in place.sessions:
        yield from members.pages(tables, place, coverage)
        yield from responders.pages(tables, place, coverage)

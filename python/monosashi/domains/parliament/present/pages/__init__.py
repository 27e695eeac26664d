"""Parliament's part of the report: members, responders, exchanges, P4 and P7."""

from collections.abc import Iterator, Sequence
from itertools import chain

from monosashi.display.site.page import Page, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import Tables
from monosashi.display.site.wording import Wording
from monosashi.domains.parliament.names import ALL_SCORES, DIET
from monosashi.domains.parliament.present.kanji import common_forms
from monosashi.domains.parliament.present.pages import adaptation, exchanges, members, opinion, responders
from monosashi.domains.parliament.present.pages.sessions import Sessions, choose_sessions
from monosashi.domains.parliament.present.quotes import Speeches, around, opening

_TOTALS = """
    select
        (select count(distinct member_id) from parliament.member_scores) as member_count,
        (select count(*) from parliament.exchanges) as exchange_count,
        (select count(*) from parliament.opinion_topics) as topic_count
"""


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    totals = tables.one(_TOTALS)
    sessions = choose_sessions(tables, request.sessions)
    shared = {
        "sessions": sessions,
        "member_scores": ALL_SCORES,
        "kanji_pairs": "".join(map("".join, common_forms(tables.connection).items())),
        "index_axes": {row.axis for row in tables.rows(adaptation.INDEX_AXES)},
        "around": around,
        "opening": opening,
    }
    figures = [
        (words.text("members", "議員"), words.number(totals.member_count)),
        (words.text("exchanges", "質疑"), words.number(totals.exchange_count)),
    ]
    return Section(
        chain(_pages(tables, sessions), adaptation.pages(tables), opinion.pages(tables)),
        address("members", sessions.first),
        words.text(
            "What do members ask, and what answers do they get?",
            "議員は何を問い、どんな答弁を引き出したか。",
        ),
        figures if sessions.shown or totals.topic_count else [],
        rank=10,
        notice=_gaps(sessions, words),
        shared=shared,
        title=_title(sessions.assemblies, words),
    )


def _title(assemblies: Sequence[str], words: Wording) -> str | None:
    if len(assemblies) > 1:
        return words.text("Assemblies", "議会")
    return next((assembly for assembly in assemblies if assembly != DIET), None)


def _gaps(sessions: Sessions, words: Wording) -> str | None:
    if not (count := sum(bool(row.lacks) for row in sessions.shown)):
        return None
    return words.text(
        "The parliamentary data is incomplete in {count} of the {total} sessions shown. "
        "Each session’s page says what it lacks.",
        "議会のデータは、表示する{total}会期のうち{count}会期で欠けがあります。"
        "何が欠けているかは各会期のページの冒頭にあります。",
        count=count,
        total=len(sessions.shown),
    )


def _pages(tables: Tables, sessions: Sessions) -> Iterator[Page]:
    """A session at a time, so that memory does not grow with the archive."""
    if not sessions.shown:
        yield Page("members", {"coverage": None}, (sessions.first,))
        return
    for coverage in sessions.shown:
        members.choose(tables, coverage, sessions.shown)
        responders.choose(tables, coverage, sessions.shown)
        exchanges.choose(tables, f"{members.EXCHANGE_IDS} union {responders.EXCHANGE_IDS}")
        speeches = Speeches(tables, f"{members.UTTERANCE_IDS} union {exchanges.UTTERANCE_IDS}")
        shown = exchanges.read(tables)
        yield from members.pages(tables, coverage, shown, speeches)
        yield from responders.pages(tables, coverage, shown, speeches)
        yield from exchanges.pages(coverage, shown, speeches)

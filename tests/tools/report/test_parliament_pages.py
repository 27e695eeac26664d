"""What parliament's pages say, read without a browser."""

import json
import re
from pathlib import Path

import duckdb
import pytest
from support import needs_real_data
from support.reports import broken_links, parsed, report_of, words

from monosashi.core.paths import PROJECT
from monosashi.display.site.page import address
from monosashi.display.site.tables import Tables
from monosashi.display.site.wording import Language
from monosashi.domains.parliament.present.pages import sessions
from monosashi.domains.parliament.present.quotes import MAX_CHARACTERS
from monosashi.tools.report.write import wording


def page(report, kind, *key):
    return report / "pages" / address(kind, *key)


def test_a_null_is_no_evidence_and_a_zero_is_zero(english, japanese, examples):
    scores = "select p1, p5 from parliament.member_scores where member_id = '衆-司会進' and session = 901"
    assert examples.rows(scores) == [(None, 0)]
    for report, no_evidence in [(english, "no evidence"), (japanese, "根拠なし")]:
        cards = parsed(page(report, "member", 901, "衆-司会進")).find_class("figure")
        assert [cards[0].text_content(), cards[4].text_content()] == [no_evidence, "0.00"]


def test_a_members_page_shows_the_steps_to_p6(english, examples):
    ((raw, total, seats, p6),) = examples.rows(
        "select total_raw, total, seats, p6 from parliament.member_scores "
        "where member_id = '衆-架空一郎' and session = 901"
    )
    file = page(english, "member", 901, "衆-架空一郎")
    (sums,) = parsed(file).find_class("sum")
    assert [cell.text_content() for cell in sums] == ["Total", f"{raw:.2f}", "", f"{total:.2f}"]
    assert f"P6 = total {total:.2f} × 10 ÷ √{seats} seats = {p6:.1f}" in words(file)


def test_what_the_data_lacks_stands_above_the_scores(english, japanese):
    for report, lack in [(english, "written questions (P1-P4)"), (japanese, "質問主意書（P1-P4）")]:
        text = words(page(report, "members", 900))
        assert text.index(lack) < text.index("架空一郎")


@pytest.mark.parametrize("kind", ["member", "exchange", "responder", "responders"])
def test_a_page_that_judges_a_person_says_that_the_rules_err(english, japanese, kind):
    for report, caution in [(english, "err"), (japanese, "誤り")]:
        (notice,) = parsed(min(report.glob(f"pages/{kind}-*"))).find_class("caution")
        assert caution in notice.text_content()


def test_p1_is_not_worded_as_truthfulness(english, japanese):
    for kind in ("member", "members", "exchange"):
        for file in [*english.glob(f"pages/{kind}-*"), *japanese.glob(f"pages/{kind}-*")]:
            assert not re.search(r"\b[Ff]acts\b|が事実|事実の最も", words(file)), file


def test_the_prices_chart_shows_the_rates_that_p4_reads(japanese, examples):
    file = page(japanese, "adaptation")
    charts = map(json.loads, parsed(file).xpath("//*[@data-chart='indicator']/@data-rows"))
    (rates,) = [rows for rows in charts if rows[0]["unit"] == "前年比（%）"]
    drawn = {row["label"]: row["indicator"] for row in rates}
    read = examples.rows(
        "select period, indicator_value from parliament.axis_shifts "
        "where axis = 'inflation' and period is not null"
    )
    assert read and all(drawn[period] == pytest.approx(value, abs=1e-4) for period, value in read)
    assert "消費者物価の前年比" in words(file) and not re.search("[a-z]_[a-z]", words(file))


_BUSY_CHAIR = "member_id = '衆-架空一郎'"
_REFUSING = "個別の事案についてはお答えを差し控えさせていただきますが、"
_AWKWARD = {
    "parliament.member_scores": f"""
        select * replace (
            'chair' as offices, if({_BUSY_CHAIR}, 39, 0) as question_count, if({_BUSY_CHAIR}, 2.0, 0) as p5
        ) from original
    """,
    # Only one member in hundreds has a P5, and their P1 lies just above the median.
    "parliament.score_intervals": f"""
        select original.* replace (
            if({_BUSY_CHAIR}, 2.0, 0) as value, if(score = 'p1', 0.14, null) as lower,
            if(score = 'p1', 2.2, null) as upper, 0.11 as median, 'above' as band
        ) from original, range(100) where range = 0 or not {_BUSY_CHAIR}
    """,
    "parliament.score_reliability": """
        select * replace (if(score = 'p1', 0.37, null) as reliability) from original
    """,
    "parliament.answers": f"""
        select * replace (
            if(is_refusal, repeat('前', 200) || '{_REFUSING}' || repeat('後', 200), null) as refusal,
            if(is_refusal, '差し控えさせ', null) as refusal_words
        ) from original
    """,
}


@pytest.fixture(scope="module")
def awkward(examples_out, tmp_path_factory):
    out = tmp_path_factory.mktemp("awkward")
    return report_of(examples_out, out, rewrite=lambda table, _: _AWKWARD.get(table), sessions=[901])


def test_a_ward_with_the_diets_session_numbers_has_its_own_pages_titles_and_credit(examples_out, tmp_path):
    def with_a_ward(table, columns):
        if table.startswith("parliament.") and columns.keys() & {"assembly", "member_id", "question_id"}:
            ids = columns.keys() & {"member_id", "question_id", "utterance_id"}
            changes = [f"'区' || {name} as {name}" for name in ids]
            changes += [f"'見本区議会' as {name}" for name in columns.keys() & {"assembly", "house"}]
            return f"from original union all select * replace ({', '.join(changes)}) from original"
        return None

    report = report_of(examples_out, tmp_path, "ja", with_a_ward, sessions=[901])
    assert broken_links(report) == []
    for key, title, credit in [
        (901, "第901回国会", "国立国会図書館"),
        ("見本区議会 901", "見本区議会 会期901", "見本区議会"),
    ]:
        listed = parsed(page(report, "members", key))
        assert listed.find(".//h1").text == f"議員 · {title}"
        assert listed.find(".//footer//span").text.startswith(credit)
        assert len(listed.xpath("//td[@data-key]/a[text() = '架空一郎']")) == 1
    assert "国会" not in parsed(page(report, "member", 901, "区衆-架空一郎")).text_content()


def test_a_score_that_is_nearly_always_zero_still_has_a_scale(awkward):
    for member_id, place in [("衆-架空一郎", 100), ("衆-見本花子", 0)]:
        (style,) = parsed(page(awkward, "member", 901, member_id)).xpath("//a[@href='#p5']/span/@style")
        assert f"--at:{place};" in style


def test_a_card_gives_its_reliability_and_digits_enough_for_its_band(awkward):
    text = words(page(awkward, "member", 901, "衆-架空一郎"))
    assert "0.14 to 2.20 Above the median (0.11) Reliability 0.37" in text
    assert "Reliability unknown" in text


def test_an_office_excuses_only_few_questions(awkward):
    for member_id, is_excused in [("衆-架空一郎", False), ("衆-見本花子", True)]:
        text = words(page(awkward, "member", 901, member_id))
        assert "Served in this session as: chair." in text and ("few chances" in text) == is_excused


@pytest.mark.parametrize("kind", ["responder", "exchange"])
def test_a_long_refusal_shows_the_words_that_refuse(awkward, kind):
    quoted = [
        quote.text_content().strip("…")
        for file in awkward.glob(f"pages/{kind}-*")
        for quote in parsed(file).xpath("//blockquote/span[contains(., '前前') or contains(., '後後')]")
    ]
    assert quoted and all(_REFUSING in text and len(text) == MAX_CHARACTERS for text in quoted)


@pytest.mark.parametrize(("places", "shown"), [(2, [3, 2]), (4, [5, 3, 2, 1])])
def test_sessions_with_bills_alone_get_the_places_left_over(monkeypatch, places, shown):
    monkeypatch.setattr(sessions, "MAX_SESSIONS", places)
    with duckdb.connect() as connection:
        connection.execute("""
            create schema parliament;
            create table parliament.coverage (session, meeting_count, exchange_count) as
            values (1, 9, 9), (2, 0, 9), (3, 9, 0), (4, 0, 0), (5, 0, 0)
        """)
        assert [row.session for row in sessions.choose_sessions(Tables(connection), []).shown] == shown


def test_every_default_indicator_has_its_words():
    terms = wording(Language.JA).terms
    rows = (PROJECT / "seeds/parliament/indicator_series.csv").read_text().splitlines()[1:]
    assert {row.split(",")[1] for row in rows} == terms["indicator"].keys() == terms["unit"].keys()


@needs_real_data
def test_the_real_report_opens_light_and_quotes_briefly(real, tmp_path):
    release = Path(real.value("select path from duckdb_databases() where path is not null")).parent
    report = report_of(release, tmp_path, "ja")
    assets = sum(file.stat().st_size for file in (report / "assets").iterdir())
    for first in (report / "index.html", page(report, "members", 217)):
        assert first.stat().st_size + assets < 3_000_000
    assert broken_links(report) == []

    longest = real.value("select arg_max(question_id, request_count) from parliament.exchanges")
    document = parsed(page(report, "exchange", longest))
    lengths = [len(quote.text_content().strip("…")) for quote in document.xpath("//blockquote/span")]
    assert max(lengths) == MAX_CHARACTERS
    assert "国立国会図書館" in document.find("body/footer").text_content()


def test_every_lack_has_its_words():
    terms = wording(Language.JA).terms
    lacks = re.findall(
        r"then '([^'(]+) \(", (PROJECT / "models/marts/parliament/records/coverage.sql").read_text()
    )
    assert lacks and set(lacks) <= terms["lack"].keys()

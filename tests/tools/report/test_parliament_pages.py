"""What parliament's pages say, read without a browser."""

import csv
import json
import re
import shutil
from pathlib import Path

import duckdb
import pytest
from support import needs_real_data
from support.reports import broken_links, page, parsed, report_of, text, whole, words

from monosashi.core.paths import PROJECT
from monosashi.display.site.page import address, anchor
from monosashi.display.site.tables import Tables
from monosashi.display.site.wording import Language
from monosashi.domains.parliament.names import OUTCOMES
from monosashi.domains.parliament.present.pages import evidence, sessions, subjects
from monosashi.domains.parliament.present.quotes import MAX_CHARACTERS
from monosashi.tools.report.write import wording

ICHIRO, HANAKO, SORA, JIRO = "衆-架空一郎", "衆-見本花子", "衆-空想そら", "衆-仮名次郎"


def parliament_report(release, out, changes, language="en", **choices):
    return report_of(release, out, language, changes, domains=["parliament"], **choices)


def summary(file):
    return text(parsed(file).find_class("diet-summary")[0])


def test_a_members_summary_says_what_the_tables_hold(english, examples):
    counts = dict(
        examples.rows(
            "select outcome, count(*) from parliament.requests join parliament.exchanges using (question_id) "
            "where member_id = ? and is_credited group by 1",
            HANAKO,
        )
    )
    file = page(english, "person", HANAKO)
    legend = parsed(file).find_class("diet-legend")[0]
    assert {item.get("class"): int(item[0].text) for item in legend} == dict.fromkeys(OUTCOMES, 0) | counts
    said = summary(file)
    for sentence in [
        "they asked most about 物価 (",
        "Asked questions in 2 meetings",
        f"Their {sum(counts.values())} requests got these answers",
        "1 request to witnesses: not counted.",
        "1 commitment by the government, 1 with a date.",
        "Submitted 1 bill in the data, alone or with others (led: 1; became law: 1).",
        "They cannot be compared with other members",
    ]:
        assert sentence in said
    assert "1). Moved 1 amendment (passed: 1)." in summary(page(english, "person", ICHIRO))
    assert "Submitted 1 written question." in summary(page(english, "person", ICHIRO))
    assert "only in part: not judged" in summary(page(english, "person", "参-虚構まこと"))


def test_someone_who_asked_nothing_has_a_page_that_says_so_and_why(english):
    minister, silent = (summary(page(english, "person", key)) for key in (JIRO, "衆-無言静香"))
    assert "holds no question of theirs" in minister and "few chances to ask" in minister
    assert "may have asked in meetings that it lacks" in silent and "few chances" not in silent


def test_every_score_of_the_released_version_keeps_its_address(english, examples):
    for key in examples.rows("select session, member_id from parliament.member_scores"):
        assert address("person", key[1]) in parsed(page(english, "member", *key)).xpath("//@href")


def test_a_null_is_no_evidence_and_a_zero_is_zero(english, japanese, examples):
    scores = "select p1, p5 from parliament.member_scores where member_id = '衆-司会進' and session = 901"
    assert examples.rows(scores) == [(None, 0)]
    for report, no_evidence in [(english, "no evidence"), (japanese, "根拠なし")]:
        cards = parsed(page(report, "member", 901, "衆-司会進")).find_class("figure")
        assert [cards[0].text_content(), cards[4].text_content()] == [no_evidence, "0.00"]


def test_the_steps_to_p6_are_folded_away(english, examples):
    ((total, seats, p6),) = examples.rows(
        "select total, seats, p6 from parliament.member_scores where member_id = ? and session = 901", ICHIRO
    )
    fold = parsed(page(english, "member", 901, ICHIRO)).get_element_by_id("scores")
    assert fold.get("open") is None
    assert f"P6 = total {total:.2f} × 10 ÷ √{seats} seats = {p6:.1f}" in text(fold)


def test_what_the_data_lacks_stands_above_the_scores(english, japanese):
    for report, lack in [(english, "written questions (P1-P4)"), (japanese, "質問主意書（P1-P4）")]:
        said = words(page(report, "members", 900))
        assert said.index(lack) < said.index("架空一郎")


@pytest.mark.parametrize(
    "key",
    [
        ("person", ICHIRO), ("member", 901, ICHIRO), ("subject", "国会", "物価"), ("commitments", "国会"),
        ("refusals", "国会"), ("responder", 901, JIRO), ("responders", 901), ("ministries", 901),
        ("factions", 901), ("members", 901),
    ],
)  # fmt: skip
def test_a_page_that_judges_says_what_the_data_covers_and_that_the_program_errs(english, japanese, key):
    for report, phrases in [(english, ["The data holds", "errs"]), (japanese, ["収録は", "誤り"])]:
        (notice,) = parsed(page(report, *key)).find_class("caution")
        assert all(phrase in notice.text_content() for phrase in phrases)


def test_one_session_ranks_and_places_nobody(english, examples):
    assert examples.value("select count(band) from parliament.score_intervals where session = 901")
    assert parsed(page(english, "members", 901)).xpath("//@data-sort") == ["sort_name"]
    for file in (page(english, "members", 901), page(english, "member", 901, ICHIRO)):
        assert not re.search(r"(?i)\b(above|below)\b", words(file))


def test_p1_is_not_worded_as_truthfulness(english, japanese):
    for kind in ("person", "member", "members", "coverage"):
        for file in [*english.glob(f"pages/{kind}-*"), *japanese.glob(f"pages/{kind}-*")]:
            assert not re.search(r"\b[Ff]acts\b|が事実|事実の最も", words(file)), file


def test_the_japanese_pages_have_no_english_and_none_names_a_table(english, japanese):
    kinds = (
        "pe* member* subject* commitments*.html refusals* responder* ministries* factions* coverage* adapt*"
    )
    for pattern in kinds.split():
        for file in japanese.glob(f"pages/{pattern}"):
            assert set(re.findall("[A-Za-z]{3,}", words(file))) <= {"CSV", "GDP", "JavaScript"}, file
            assert "parliament." not in words(english / "pages" / file.name)


def test_every_refusal_is_beside_its_request_and_asker(english, examples):
    refusals = examples.rows("""
        select responses.session, responder_id, request, sentence, member_name
        from parliament.responses join parliament.requests using (question_id, request_number)
        join parliament.exchanges using (question_id) join parliament.members using (member_id)
        where responses.outcome = 'refused'
    """)
    assert refusals
    for session, responder_id, request, *others in refusals:
        for file in (page(english, "responder", session, responder_id), page(english, "refusals", "国会")):
            cards = [card.text_content() for card in whole(file).find_class("card")]
            assert any(all(part in card for part in (request[-20:], *others)) for card in cards)


def test_shares_and_their_intervals_are_the_published_ones(english, examples):
    for kind, name, file, label in [
        ("responder", JIRO, page(english, "responders", 901), "仮名次郎"),
        ("ministry", "内閣府", page(english, "ministries", 901), "Cabinet Office"),
        ("faction", "見本党", page(english, "factions", 901), "見本党"),
    ]:
        published = examples.rows(
            "select outcome, share, lower, upper from parliament.outcome_shares "
            "where session = 901 and kind = ? and name = ?",
            kind,
            name,
        )
        (row,) = parsed(file).xpath(f"//tr[td[1]/*[1][starts-with(., '{label}')]]")
        assert dict(zip(OUTCOMES, map(text, row[1:7]), strict=True)) == {
            outcome: f"{share:.0%} {100 * low:.0f}–{high:.0%}" for outcome, share, low, high in published
        }


def test_a_subjects_page_names_it_and_who_pressed_it(english, examples):
    file = page(english, "subject", "国会", "物価")
    count = examples.value("select sum(request_count) from parliament.subjects where subject = '物価'")
    assert parsed(file).findtext(".//title").startswith("物価")
    assert f"raised it in {count} requests" in summary(file) and "Pressed most by: 見本花子" in summary(file)


def test_the_prices_chart_shows_the_rates_that_p4_reads(japanese, examples):
    file = page(japanese, "adaptation")
    charts = map(json.loads, parsed(file).xpath("//*[@data-chart='indicator']/@data-rows"))
    (rates,) = [rows for rows in charts if rows[0]["unit"] == "前年比（%）"]
    drawn = {row["day"]: row["indicator"] for row in rates}
    read = examples.rows(
        "select ends_on::varchar, indicator_value from parliament.axis_shifts "
        "join parliament.indicator_observations using (series, period) where axis = 'inflation'"
    )
    assert read and all(drawn[day] == pytest.approx(value, abs=1e-4) for day, value in read)
    assert "消費者物価の前年比" in words(file) and not re.search("[a-z]_[a-z]", words(file))


_REFUSING = "個別の事案についてはお答えを差し控えさせていただきますが、"
_LONG_REFUSAL = f"repeat('前', 200) || '、{_REFUSING}' || repeat('後', 200)"
_AWKWARD = {
    "parliament.member_scores": f"""
        select * replace ('chair' as offices, if(member_id = '{ICHIRO}', 2.0, 0) as p5) from original
    """,
    # Everyone presides once.
    "parliament.utterances": """
        from original union all
        select * replace ('chair' as office, 'chair' as role, utterance_id || '/' as utterance_id)
        from original
    """,
    # Only one member in hundreds has a P5, and their P1 lies just above the median.
    "parliament.score_intervals": f"""
        select original.* replace (
            if(member_id = '{ICHIRO}', 2.0, 0) as value, if(score = 'p1', 0.14, null) as lower,
            if(score = 'p1', 2.2, null) as upper, 0.11 as median, 12 as peer_count, 'above' as band
        ) from original, range(100) where range = 0 or member_id != '{ICHIRO}'
    """,
    "parliament.score_reliability": """
        select * replace (if(score = 'p1', 0.37, null) as reliability) from original
    """,
    # Against the whole house everyone is above; within their side, below.
    "parliament.member_term_scores": """
        select * replace (
            'above' as band, if(is_government, null, 'below') as side_band,
            9 as side_peer_count
        ) from original
    """,
    "parliament.term_reliability": """
        select * replace (if(score = 'p2', 0.797, 0.8) as reliability) from original
    """,
    "parliament.answers": """
        select * replace (if(is_refusal, '差し控えさせ', null) as refusal_words) from original
    """,
    "parliament.responses": f"""
        select * replace (if(outcome = 'refused', {_LONG_REFUSAL}, sentence) as sentence) from original
    """,
    "parliament.commitments": "select * replace ('=1+1' || sentence as sentence) from original",
}


@pytest.fixture(scope="module")
def awkward(examples_out, tmp_path_factory):
    """It also has room for only a few requests and subjects."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evidence, "MAX_REQUESTS", 1)
        patch.setattr(evidence, "MIN_DEPTH", 1)
        patch.setattr(subjects, "MAX_SUBJECTS", 1)
        out = tmp_path_factory.mktemp("awkward")
        return parliament_report(examples_out, out, lambda table, _: _AWKWARD.get(table), sessions=[901])


@pytest.mark.parametrize(
    ("member_id", "sentence"),
    [
        (ICHIRO, "(P1) is below the median of the opposition in the house (9 members)."),
        (ICHIRO, "(P2) does not tell members apart reliably in this data."),
        (HANAKO, "(P1) cannot be compared, for too little evidence."),
        (SORA, "(P1) is compared only within a side"),
    ],
)
def test_members_are_compared_only_within_a_side_and_by_a_reliable_score(awkward, member_id, sentence):
    file = page(awkward, "person", member_id)
    assert sentence in summary(file) and "above" not in summary(file) and "0.797" in words(file)


def test_a_score_that_is_nearly_always_zero_still_has_a_scale(awkward):
    for member_id, place in [(ICHIRO, 100), (HANAKO, 0)]:
        (style,) = parsed(page(awkward, "member", 901, member_id)).xpath("//*[@id='p5']/span/@style")
        assert f"--at:{place};" in style


def test_a_card_says_who_is_in_its_median_and_gives_digits_enough(awkward):
    said = text(parsed(page(awkward, "member", 901, ICHIRO)).get_element_by_id("p1"))
    assert "0.14 to 2.20 Median of the 12 with evidence: 0.11 Reliability 0.37" in said


def test_an_office_excuses_only_few_questions(awkward):
    for member_id, is_excused in [(HANAKO, False), (ICHIRO, True)]:
        said = summary(page(awkward, "person", member_id))
        assert "Presided in" in said and ("few chances" in said) == is_excused


def test_a_long_refusal_shows_the_clause_that_refuses(awkward):
    quoted = parsed(page(awkward, "responder", 901, JIRO)).xpath("//blockquote[@class='answer']/span/text()")
    assert quoted == [f"…{_REFUSING}…"]


def test_the_ledger_downloads_whole_and_runs_no_formula(awkward, examples):
    (link,) = parsed(page(awkward, "commitments", "国会")).xpath("//a[@download]/@href")
    with (awkward / "pages" / link).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    published = examples.rows("select commitment_id, sentence, due_on::varchar from parliament.commitments")
    sentence = "Sentence (read as a commitment by a program)"
    assert sorted((row["Id"], row[sentence], row["Due"]) for row in rows) == sorted(
        (key, f"'=1+1{said}", due_on) for key, said, due_on in published
    )


def test_what_is_left_out_is_still_counted_and_leads_to_the_record(awkward, english):
    assert broken_links(awkward) == []
    assert "3 requests of this period can be read only in" in words(page(awkward, "member", 901, HANAKO))
    assert "Their 3 requests got" in summary(page(awkward, "person", HANAKO))
    assert "shows 1 of the 2 sessions" in words(page(awkward, "coverage", "国会"))
    assert len(list(awkward.glob("pages/subject-*"))) == 1
    (rare,) = whole(page(awkward, "subjects", "国会")).xpath("//td[starts-with(., '防衛装備品')]//@href")
    assert rare.endswith(anchor("r", "EX901A_002", 3))
    assert "防衛装備品" in words(awkward / "index.html")


def test_a_ward_with_the_diets_session_numbers_has_its_own_pages_terms_and_credit(examples_out, tmp_path):
    def with_a_ward(table, columns):
        ids = columns.keys() & {"member_id", "question_id", "utterance_id", "answer_id", "deciding_answer_id"}
        if not table.startswith("parliament.") or not (ids or "assembly" in columns):
            return None
        ward = {name: f"'区' || {name}" for name in ids} | {
            "assembly": "'見本区議会'", "house": "'見本区議会'",
            "answer_ids": "['区' || id for id in answer_ids]",
            "ministry": "null", "is_government": "null", "modality": "'oral'", "written_question_count": "0",
            "meeting_name": "'本会議'", "lacks": "null", "office": "null", "speaker_position": "null",
        }  # fmt: skip
        changes = ", ".join(f"{ward[name]} as {name}" for name in ward.keys() & columns.keys())
        return f"from original union all select * replace ({changes}) from original"

    report = parliament_report(examples_out, tmp_path, with_a_ward, "ja", sessions=[901])
    assert broken_links(report) == []
    for assembly, key, title, credit in [
        ("国会", 901, "第901回国会", "国立国会図書館"),
        ("見本区議会", "見本区議会 901", "見本区議会 会期901", "見本区議会"),
    ]:
        assert parsed(page(report, "members", key)).findtext(".//h1") == f"スコア · {title}"
        listed = parsed(page(report, "people", assembly))
        assert listed.find(".//footer//span").text.startswith(credit)
        assert len(listed.xpath("//td/a[text() = '架空一郎']")) == 1
    for key in [("person", f"区{HANAKO}"), ("responders", "見本区議会 901"), ("coverage", "見本区議会")]:
        root = whole(page(report, *key))
        for switch in root.find_class("switch"):
            switch.drop_tree()
        assert not re.findall("国会|議院|省庁|政府参考人|政府の|質問主意書|大臣", root.text_content()), key
    assert "執行機関の約束" in summary(page(report, "person", f"区{HANAKO}"))


def test_a_release_from_before_outcomes_keeps_its_refusals_and_says_what_it_lacks(tmp_path):
    shutil.unpack_archive(PROJECT / "tests/build/released.tar.xz", tmp_path)
    report = parliament_report(tmp_path / "warehouse/releases/000001", tmp_path / "out", None)
    assert broken_links(report) == []
    assert "Submitted 1 bill" in summary(page(report, "person", HANAKO))
    assert "found no outcomes" in words(page(report, "commitments", "国会"))
    assert re.search("架空一郎.*お答えを差し控えます", words(page(report, "responder", 901, JIRO)))


@pytest.mark.parametrize(("places", "shown"), [(2, [3, 2]), (4, [5, 3, 2, 1])])
def test_sessions_with_bills_alone_get_the_places_left_over(monkeypatch, places, shown):
    monkeypatch.setattr(sessions, "MAX_SESSIONS", places)
    with duckdb.connect() as connection:
        connection.execute("""
            create schema parliament;
            create table parliament.coverage (session, meeting_count, exchange_count) as
            values (1, 9, 9), (2, 0, 9), (3, 9, 0), (4, 0, 0), (5, 0, 0)
        """)
        chosen = sessions.choose_sessions(Tables(connection), [])
    assert [row.session for row in chosen if row.is_shown] == shown


def test_every_code_has_its_words():
    def column(seed, place):
        rows = (PROJECT / f"seeds/parliament/{seed}.csv").read_text().splitlines()[1:]
        return {row.split(",")[place] for row in rows}

    terms = wording(Language.JA).terms
    assert column("indicator_series", 1) == terms["indicator"].keys() == terms["unit"].keys()
    assert column("faction_parties", 1) == terms["party"].keys()
    assert OUTCOMES == tuple(terms["outcome"]) == tuple(terms["outcome_meaning"])
    coverage = (PROJECT / "models/marts/parliament/records/coverage.sql").read_text()
    lacks = re.findall(r"then '([^'(]+) \(", coverage)
    assert lacks and set(lacks) <= terms["lack"].keys()


@needs_real_data
def test_the_real_report_is_light_has_every_sitting_member_and_quotes_briefly(real, tmp_path):
    release = Path(real.value("select path from duckdb_databases() where path is not null")).parent
    report = report_of(release, tmp_path, "ja")
    assert sum(file.stat().st_size for file in report.rglob("*") if file.is_file()) < 50_000_000
    assert broken_links(report) == []

    sitting = real.column(
        "select member_id from parliament.members "
        "qualify last_listed_on = max(last_listed_on) over (partition by house)"
    )
    assert len(sitting) == 705 and all(page(report, "person", key).is_file() for key in sitting)
    busiest = real.value("select arg_max(member_id, request_count) from parliament.member_scores")
    document = parsed(page(report, "member", 217, busiest))
    assert max(len(quote.strip("…")) for quote in document.xpath("//blockquote/text()")) <= MAX_CHARACTERS
    assert "国立国会図書館" in document.find("body/footer").text_content()

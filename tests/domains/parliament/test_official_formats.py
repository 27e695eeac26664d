import datetime
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED_DATA, needs_real_data
from support.diet import chair, meeting, member, reply, written_question
from support.house_pages import answer_page, list_page, question_page

from monosashi.domains.parliament.readers.transcript import parse_speech
from monosashi.domains.parliament.readers.written_pages import page_entry
from monosashi.ingest.files import UnreadableFileError, decode
from monosashi.text.sentences import item_numbers, split_sentences

MINUTES = "parliament/minutes"
WRITTEN = "parliament/written_questions"
COUNTS = "select records_accepted, records_duplicate, records_rejected from raw.files order by path"
MEETING = meeting("M", [chair("開会します。"), member("見本花子", "Ａ＜Ｂ & C。\r\n　次です。")])
FIELDS = {key: value for key, value in MEETING.items() if key != "speechRecord"}
ASKED = "一　数を示されたい。\n　　右質問する。"
ANSWERED = "一について\n　三百件である。"


def xml(name, value):
    if isinstance(value, list):
        return "".join(xml(name, item) for item in value)
    if isinstance(value, dict):
        return f"<{name}>{''.join(xml(*field) for field in value.items())}</{name}>\n"
    return f"<{name}>{'' if value is None else escape(str(value))}</{name}>"


def xml_reply(name, records):
    wrapped = [{"recordData": {name: record}} for record in records]
    return xml("data", {"numberOfRecords": len(records), "records": {"record": wrapped}})


def test_every_shape_of_xml_gives_the_speeches_of_the_json(land_files):
    speeches = [{**FIELDS, **speech} for speech in MEETING["speechRecord"]]
    declared = '<?xml version="1.0" encoding="Shift_JIS"?>\n' + xml_reply("meetingRecord", [MEETING])
    raw = land_files(
        {
            f"{MINUTES}/a.json": reply(MEETING),
            f"{MINUTES}/b.xml": xml("meetingRecord", MEETING),
            f"{MINUTES}/c.xml": xml_reply("speechRecord", speeches),
            f"{MINUTES}/d.xml": declared.encode("utf-16"),
            f"{MINUTES}/e.XML": declared.encode("cp932"),
        }
    )
    assert raw.rows(COUNTS) == [(0, 2, 0)] * 4 + [(2, 0, 0)]
    rows = "select * exclude (record_id, path) from raw.parliament_speeches"
    assert raw.rows(rows) == land_files({f"{MINUTES}/a.json": reply(MEETING)}).rows(rows)


def test_entities_are_not_expanded(land_files, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    using = xml_reply("meetingRecord", [MEETING]).replace("開会", "&e9;")
    tower = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    declarations = [
        '<!ENTITY e9 "x">',
        f'<!ENTITY e9 SYSTEM "{tmp_path}/private.txt">',
        f'<!ENTITY e0 "x">{tower}',
    ]
    raw = land_files(
        {f"{MINUTES}/{n}.xml": f"<!DOCTYPE data [{d}]>{using}" for n, d in enumerate(declarations)}
    )
    assert raw.rows(COUNTS) == [(0, 0, 1)] * 3
    assert all("entit" in cause for cause in raw.column("select cause from raw.rejects"))


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        (xml_reply("meetingRecord", [MEETING])[:-30], "line", "not valid XML"),
        ("", "line 1", "not valid XML"),
        (xml("data", {"diagnostics": {"diagnostic": {"message": "(19007)", "details": ["a", "b"]}}}), "whole", "an error reply of the API ((19007))"),
        (xml("meetingRecord", {**MEETING, "date": ["2025-03-03", "2025-03-04"]}), "line 1", "<date> is given twice"),
        (xml("meetingRecord", {**MEETING, "session": "常会"}), "speechRecord[0]", "session = '常会'"),
        (xml("meetingRecord", {**MEETING, "imageKind": "会議禄"}), "speechRecord[0]", "imageKind = '会議禄'"),
    ],
    ids=["cut short", "empty", "error reply", "two dates", "bad field", "unknown kind"],
)  # fmt: skip
def test_malformed_xml_is_a_reject_with_its_cause(land_files, content, place, cause):
    found = land_files({f"{MINUTES}/a.xml": content}).rows("from raw.rejects select place, cause order by 1")[
        0
    ]
    assert found[0].startswith(place)
    assert found[1].startswith(cause)


def test_index_pages_are_skipped_and_spoil_nothing(land_files):
    named = [{"speechID": "M_1", "speechOrder": 1, "speechURL": "https://example.org/1"}]
    raw = land_files(
        {
            f"{MINUTES}/list.xml": xml_reply("meetingRecord", [{**FIELDS, "speechRecord": named}]),
            f"{MINUTES}/none.xml": xml("data", {"numberOfRecords": 0, "numberOfReturn": 0}),
            f"{MINUTES}/whole.json": MEETING,
            f"{WRITTEN}/list.htm": list_page("第217回国会　質問の一覧", 質問=["a217001.htm"]),
        }
    )
    assert raw.rows("select skip_reason, records_accepted from raw.files order by path") == [
        ("holds no speeches, only an index of meetings", 0),
        ("holds no speeches", 0),
        (None, 2),
        ("an index page, which holds no question or answer", 0),
    ]


@pytest.mark.parametrize(
    "closing", ["午後三時十一分散會", "午前十一時散会\r\n　出席者は左の通り。\r\n　　見本　花子君"]
)
def test_what_follows_the_close_of_an_old_meeting_was_not_said(closing):
    assert parse_speech(f"○見本委員長　散會いたします。\r\n　　　{closing}").body == "散會いたします。"


@pytest.mark.parametrize(
    ("house", "document_id", "question_url", "answer_url"),
    [
        (
            "衆議院",
            "shugiin-217-105",
            "itdb_shitsumon.nsf/html/shitsumon/a217105.htm",
            "shitsumon/b217105.htm",
        ),
        ("参議院", "sangiin-217-105", "syuisyo/217/syuh/s217105.htm", "syuisyo/217/touh/t217105.htm"),
    ],
)
def test_pages_are_read_whatever_their_names(land_files, house, document_id, question_url, answer_url):
    raw = land_files(
        {
            f"{WRITTEN}/1.htm": question_page(house, 105, ASKED),
            f"{WRITTEN}/2.html": answer_page(house, 105, ANSWERED),
        }
    )
    columns = "document_id, title, submitter, coalesce(submitted_on, answered_on), question, answer"
    title = "見本に関する質問主意書"
    assert raw.rows(f"select {columns} from raw.parliament_written_questions order by path") == [
        (
            document_id,
            title,
            "見本花子",
            datetime.date(2025, 3, 5),
            "一 数を示されたい。\n右質問する。",
            None,
        ),
        (document_id, title, None, datetime.date(2025, 3, 14), None, "一について\n三百件である。"),
    ]
    urls = raw.column(
        "select coalesce(question_url, answer_url) from raw.parliament_written_questions order by path"
    )
    assert urls[0].endswith(question_url)
    assert urls[1].endswith(answer_url)


@pytest.mark.parametrize("house", ["衆議院", "参議院"])
@pytest.mark.parametrize(
    ("names", "lead"),
    [
        ("見本花子", "見本花子"),
        ("見　　花", "見花"),
        ("サンプル　花子", "サンプル花子"),
        ("見本花子　　架空一郎", "見本花子"),
        ("見本花子　　架空　一", "見本花子"),
        ("見本　花　　架空一郎", "見本花"),
        ("見本花子・架空一郎", "見本花子"),
        ("林試作　架空一郎", "林試作"),
        ("<BR>見本　花子<BR>架空　一郎", "見本花子"),
    ],
)
def test_a_question_is_its_first_signers(land_files, house, names, lead):
    raw = land_files({f"{WRITTEN}/a.htm": question_page(house, 1, ASKED, names)})
    assert raw.value("select submitter from raw.parliament_written_questions") == lead


def test_a_joint_question_as_a_record_is_its_first_signers(land_files):
    lists = ["見本花子・架空一郎", "見本 花子、架空 一郎", "見本花子ほか2名", ["見本花子", "架空一郎"]]
    records = [{**written_question(n), "submitter": names} for n, names in enumerate(lists, start=1)]
    raw = land_files({f"{WRITTEN}/a.jsonl": records})
    assert raw.column("select submitter from raw.parliament_written_questions") == ["見本花子"] * 4


def test_an_answer_is_read_under_another_name(land_files):
    record = {**written_question(1), "answer": None, "答弁": "三百件である。", "is_excerpt": True}
    raw = land_files({f"{WRITTEN}/a.jsonl": [record, {**record, "number": 2, "answer": "別の答弁。"}]})
    columns = "answer, answer_is_excerpt"
    assert raw.rows(f"select {columns} from raw.parliament_written_questions") == [("三百件である。", True)]
    assert raw.value("select cause from raw.rejects").startswith("答弁: differs from answer")


@pytest.mark.parametrize(
    ("page", "cause", "records_kept"),
    [
        (answer_page("衆議院", 1, ANSWERED)[:-40], "cut short", 0),
        (answer_page("衆議院", 1, ""), "text: required", 0),
        (answer_page("衆議院", 1, ANSWERED, date="令和七年二月三十日"), "no such day", 0),
        (question_page("衆議院", 1, "別の質問。"), "is given differently in", 0),
        (question_page("参議院", 1, ASKED, names=""), "submitter: required", 2),
        ("<html><body>ただいま保守中です。</body></html>", "not a question (質問本文) or answer", 2),
        ("", "an empty page", 2),
    ],
    ids=["cut short", "no text", "bad date", "two versions", "unsigned", "another page", "empty"],
)
def test_a_malformed_page_is_rejected_with_the_rest_of_its_question(land_files, page, cause, records_kept):
    raw = land_files(
        {
            f"{WRITTEN}/bad.htm": page,
            f"{WRITTEN}/plain.jsonl": [written_question(1)],
            f"{WRITTEN}/question.htm": question_page("衆議院", 1, ASKED),
        }
    )
    assert cause in raw.value("select cause from raw.rejects where path like '%bad.htm'")
    assert raw.value("select count(*) from raw.parliament_written_questions") == records_kept


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["衆議院", "参議院"]),
    st.integers(0, 600),
    st.integers(0, 300),
    st.text("<>/HR第号　一\ufffc", max_size=8),
)
def test_a_damaged_page_gives_fields_or_a_named_failure(house, start, length, filling):
    text = decode(question_page(house, 1, ASKED))
    try:
        assert page_entry(text[:start] + filling + text[start + length :]).value["house"] == house
    except UnreadableFileError as error:
        assert "not a question" in str(error) or "empty" in str(error)


def test_pages_come_together_as_an_exchange_with_its_items_paired(diet):
    assert diet.rows(
        "select question_id, venue, request_count, coverage from parliament.exchanges "
        "where question_id like 'question-sangiin-%'"
    ) == [("question-sangiin-217-001", "written", 3, pytest.approx(2 / 3))]


def test_a_page_wins_over_a_plain_record_and_an_answer_alone_is_the_cabinets(diet):
    assert diet.rows(
        "select utterance_id, speaker, role, text from parliament.utterances "
        "where regexp_matches(utterance_id, 'shugiin-217-01') order by 1"
    ) == [
        ("answer-shugiin-217-011", "内閣", "responder", "頁の答弁。"),
        ("answer-shugiin-217-012", "内閣", "responder", "表の答弁。"),
        ("answer-shugiin-217-013", "内閣", "responder", "問いのない答弁。"),
        ("question-shugiin-217-011", "試作良子", "questioner", "表の質問。"),
        ("question-shugiin-217-012", "試作良子", "questioner", "頁の質問。"),
    ]


@needs_real_data
def test_recorded_xml_replies(land_files):
    files = sorted((SHARED_DATA / "formats" / "ndl").glob("*.xml.gz"))
    raw = land_files({f"{MINUTES}/{path.name}": path.read_bytes() for path in files})
    assert raw.rows(COUNTS) == [(69, 0, 0), (298, 0, 0), (67, 0, 0)]
    assert raw.value("select count(*) from raw.parliament_speeches where speaker_label is null") == 0
    labels = raw.column("select distinct speaker_label from raw.parliament_speeches where session = 1")
    assert {"米窪國務大臣", "原（侑）委員", "仮委員長（堀末治君）"} < set(labels)
    assert (
        raw.value(
            "select count(*) from raw.parliament_speeches where body similar to '(?s).*(分散會|出席者は左).*'"
        )
        == 0
    )


@needs_real_data
def test_recorded_pages_of_both_houses(land_files):
    files = sorted((SHARED_DATA / "formats" / "written_questions").iterdir())
    raw = land_files({f"{WRITTEN}/{path.name}": path.read_bytes() for path in files})
    assert raw.value("select count(*) from raw.files where skip_reason like 'an index page%'") == 2
    question, answer = raw.rows(
        "select document_id, submitter, coalesce(submitted_on, answered_on), coalesce(question, answer) "
        "from raw.parliament_written_questions order by 1"
    )
    assert question[:3] == ("sangiin-219-095", "小西洋之", datetime.date(2025, 12, 17))
    assert answer[:3] == ("shugiin-221-003", None, datetime.date(2026, 3, 6))
    assert item_numbers(list(split_sentences(question[3]))) == [[1], [2], [2]]
    assert {tuple(items) for items in item_numbers(list(split_sentences(answer[3])))} == {
        (n,) for n in range(1, 15)
    }
    assert answer[3].endswith("こととしている。")

import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED_DATA, landed, needs_real_data, write_files
from support.diet import chair, meeting, member, reply, written_question

from monosashi.domains.parliament.readers.transcript import parse_speech

MINUTES = "parliament/minutes"
COUNTS = "select records_accepted, records_duplicate, records_rejected from raw.files order by path"


@pytest.mark.parametrize(
    ("speech", "label", "body", "ends_with_rule"),
    [
        ("○中川（宏）委員　はい。", "中川（宏）委員", "はい。", False),
        (
            "○国務大臣（仮名　次郎君）　はい。\r\n　次です。",
            "国務大臣（仮名次郎君）",
            "はい。\n次です。",
            False,
        ),
        ("○国務大臣（仮名次郎君）お答えします。", "国務大臣（仮名次郎君）", "お答えします。", False),
        ("○見本委員はい、そうです。", "見本委員", "はい、そうです。", False),
        ("○見本君　以上です。（拍手）\r\n〔賛成者起立〕", "見本君", "以上です。", False),
        ("○見本君　これは（発言する者あり）法案（仮称）です。", "見本君", "これは 法案（仮称）です。", False),
        ("○見本君　終わります。\r\n　――――◇―――――\r\n　別の法律案", "見本君", "終わります。", True),
        ("○議長　散会します。\r\n午後三時四分散会\r\n――――◇―――――\r\n出席大臣", "議長", "散会します。", True),
        ("○議長　以上です。---・---", "議長", "以上です。", True),
        ("○見本君　それは――――――と――言えば━━━━です。", "見本君", "それは と――言えば です。", False),
        ("ラベルのない発言です。", None, "ラベルのない発言です。", False),
    ],
)
def test_what_stenographers_add_is_left_out(speech, label, body, ends_with_rule):
    assert parse_speech(speech)[:3] == (label, body, ends_with_rule)


@settings(derandomize=True, max_examples=300)
@given(st.text("○（）〔〕―━◇　\r\n君委員。あ-\x00"))
def test_any_speech_parses_to_tidy_text(speech):
    assert set(parse_speech(speech).body).isdisjoint("\u3000\r\x00")


def test_the_shapes_of_a_reply_give_the_same_speeches(land_files):
    whole = meeting("M", [chair("開会します。"), member("見本花子", "はい。")])
    fields = {key: value for key, value in whole.items() if key != "speechRecord"}
    flat = {"numberOfRecords": 2, "speechRecord": [{**fields, **item} for item in whole["speechRecord"]]}
    raw = land_files({f"{MINUTES}/{n}.json": shape for n, shape in enumerate([reply(whole), whole, flat])})
    assert raw.rows(COUNTS) == [(0, 2, 0), (0, 2, 0), (2, 0, 0)]
    assert raw.rows("select speech_id, house, body from raw.parliament_speeches order by 1") == [
        ("M_1", "衆議院", "開会します。"),
        ("M_2", "衆議院", "はい。"),
    ]


def test_one_broken_speech_rejects_its_meeting_in_every_file(land_files):
    broken = meeting("M", [chair("一"), {**chair("二"), "speechOrder": "second"}])
    raw = land_files(
        {
            f"{MINUTES}/a.json": reply(broken, meeting("N", [chair("三")])),
            f"{MINUTES}/b.json": meeting("M", [None, None, chair("四")]),
        }
    )
    assert raw.column("select speech_id from raw.parliament_speeches") == ["N_1"]
    assert raw.rows(COUNTS) == [(1, 0, 2), (0, 0, 1)]
    assert raw.rows("select place, field, value from raw.rejects where is_at_fault") == [
        ("meetingRecord[0].speechRecord[1]", "speechOrder", "'second'")
    ]


def test_replies_without_speeches(land_files):
    raw = land_files(
        {
            f"{MINUTES}/empty.json": {"numberOfRecords": 0, "numberOfReturn": 0},
            f"{MINUTES}/error.json": {"message": "(19011)検索条件の入力に誤りがあります。"},
            f"{MINUTES}/index.json": reply({**meeting("M", [chair("目次")]), "imageKind": "目次"}),
        }
    )
    assert raw.column("select skip_reason from raw.files order by path") == [
        "holds no speeches",
        None,
        "holds no speeches, only 目次",
    ]
    assert "an error reply of the API ((19011)" in raw.value("select cause from raw.rejects")


def test_a_written_question_reads_the_same_from_csv_and_jsonl(land_files):
    table = (
        "House,Session,Number,Title,Submitter,Submitted On,Question,Answer,Answer Is Excerpt,Answered On\r\n"
        '衆,２１７,1,見本の質問,見本花子君,令和7年3月5日,"一　額を示されたい。\r\n右質問する。",五億円,はい,-\r\n'
    )
    record = written_question(
        1, "一　額を示されたい。\n右質問する。", answer="五億円", answer_is_excerpt=True
    )
    folder = "parliament/written_questions"
    raw = land_files({f"{folder}/a.csv": table.encode("cp932"), f"{folder}/b.jsonl": [record]})
    assert raw.rows(COUNTS) == [(0, 1, 0), (1, 0, 0)]


def test_an_answer_before_its_question_is_rejected(land_files):
    raw = land_files(
        {"parliament/written_questions/a.jsonl": [written_question(1, answered_on="2024-03-05")]}
    )
    assert raw.rows("select unit, cause from raw.rejects") == [
        ("written question 衆議院 217-1", "answered_on (2024-03-05) is before submitted_on (2025-03-05)")
    ]


def test_both_forms_of_roster(land_files):
    raw = land_files(
        {
            "parliament/members/a.csv": "house,as_of,name,faction,terms\n衆議院,2025/2/3,見本  花子君,見本,5（参2）\n",
            "parliament/members/giin.csv": "議員氏名,会派,当選年,役職等の時点\n虚構　誠,架空,2016、2022,2025-01-20\n",
        }
    )
    assert raw.rows("select house, as_of, name, terms, first_elected_year from raw.parliament_seats") == [
        ("衆議院", datetime.date(2025, 2, 3), "見本 花子", 5, None),
        ("参議院", datetime.date(2025, 1, 20), "虚構 誠", None, 2016),
    ]


@pytest.mark.parametrize(
    ("row", "kept"),
    [("衆議院,2025-02-03,丙,", ["乙"]), ("衆議院,02/03/25,丙,見本", [])],
    ids=["its roster", "any roster of the file, if it names none"],
)
def test_a_broken_row_rejects_a_whole_roster(land_files, row, kept):
    table = f"house,as_of,name,faction\n衆議院,2025-02-03,甲,見本\n衆議院,2024-02-03,乙,見本\n{row}\n"
    assert (
        land_files({"parliament/members/a.csv": table}).column("select name from raw.parliament_seats")
        == kept
    )


def test_an_unknown_label_is_rejected(land_files):
    raw = land_files({"parliament/labels/a.csv": "item_id,task,label,labelled_by\nM_1,Role,asker,me\n"})
    assert raw.value("select cause from raw.rejects").startswith(
        "label = 'asker': should be one of questioner"
    )


@needs_real_data
def test_recorded_replies_of_the_api(tmp_path):
    files = sorted((SHARED_DATA / "formats" / "ndl").rglob("*.json.gz"))
    raw = landed(write_files(tmp_path, {f"{MINUTES}/{path.name}": path.read_bytes() for path in files}))
    assert raw.value("select count(*) from raw.files where records_read > 0") == len(files)
    assert raw.value("select count(*) from raw.rejects") == 0
    assert raw.value("select count(*) from raw.parliament_speeches where speaker_label is null") == 0


def test_a_roster_given_twice_never_doubles_a_seat(land_files):
    raw = land_files(
        {
            "parliament/members/a.csv": "house,as_of,name,faction\n衆議院,2025-02-03,甲,見本\n",
            "parliament/members/b.csv": "house,as_of,name,faction,district\n衆議院,2025-02-03,甲,見本,架空1\n",
        }
    )
    assert raw.rows(COUNTS) == [(0, 0, 1), (0, 0, 1)]

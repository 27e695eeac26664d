"""GitHub's annotations: each finding on its line, in every text format, however the file was saved."""

import gzip
import json
import re

import pytest
from support import write_files
from support.diet import meeting, member, reply, written_question

QUESTIONS = "parliament/written_questions"
SPEECHES = [member("見本花子", '[{"括弧"}]、と。'), {**member("見本花子", "次。"), "speechOrder": "WRONG"}]
XML_SPEECH = """<speechRecord>
  <speechID>X_{0}</speechID>
  <speechOrder>{0}</speechOrder>
  <speech>○見本委員　一行目。
二行目。</speech>
</speechRecord>"""
# In each file, the one faulty line holds WRONG.
FILES = {
    "claims/list.json": json.dumps(
        [
            {"case_id": "見本"},
            {"case_id": "b", "claims": [{"claim_id": "1", "claim_text": "主張", "claim_type": "WRONG"}]},
        ],
        indent=2,
        ensure_ascii=False,
    ),
    "claims/broken.json": '{\n"case_id": "見本",\nWRONG\n}',
    "claims/lines.jsonl": '{"case_id": "見本の件"}\n\n{"case_id": ["WRONG"]}\n',
    "parliament/minutes/a.json": json.dumps(
        reply(meeting("A", SPEECHES[:1]), meeting("B", SPEECHES)), indent=1
    ),
    "parliament/minutes/b.json": json.dumps(meeting("C", [SPEECHES[0]] * 2, date="WRONG"), indent=1),
    "parliament/minutes/a.xml": f"""

<?xml version="1.0"?>
<data><records><record><recordData><meetingRecord>
<issueID>X</issueID><session>217</session><nameOfHouse>衆議院</nameOfHouse>
<nameOfMeeting>くらし委員会</nameOfMeeting><date>2025-03-03</date>
{XML_SPEECH.format(1)}
{XML_SPEECH.format(2).replace(">2<", ">WRONG<")}
</meetingRecord></recordData></record></records></data>""",
    f"{QUESTIONS}/a.csv": "質問の一覧\nhouse,session,number,title,submitter,submitted_on,question\n"
    '衆議院,217,1,題,見本花子君,2025-03-05,"一行目。\n二行目。\r同じ行。"\n'
    '衆議院,217,WRONG,題,見本花子君,2025-03-05,"一行目。\n二行目。"\n',
    f"{QUESTIONS}/twice.csv": "質問の一覧\n\n"
    "house,session,number,title,submitter,submitted_on,question,WRONG,WRONG\n",
    "debate/cup.xml": """<tournament name="見本杯"><round name="Round 1">
<debate id="D1"></debate>
</round><round name="Round 2">
<debate id="D2" motion="WRONG">
<side team="T1"><ballot rank="x">y</ballot></side><side team="T2"></side></debate>
</round><participants><team id="T1" name="甲"/><team id="T2" name="乙"/></participants></tournament>""",
    "feedback/sheet.md": """# KUMA フィードバックシート

- 銘柄: KUMA
- サイクル: 1

### #1: 蜂蜜の即日配送

**AI確信度**: 90%

**納得度:** 10% / 30% / 【50%】 / 70% / 90%

### #2: WRONG

**AI確信度**: 190%

**納得度:** 10% / 30% / 【50%】 / 70% / 90%
""",
}


def commands(output):
    """The workflow commands that GitHub would obey, each as its level, properties and message."""
    token = re.match("::stop-commands::(.+)\n", output)[1]
    found = [
        re.fullmatch("::(\\w+) (.*?)::(.*)", line)
        for line in output.split(f"\n::{token}::\n")[1].splitlines()
    ]
    return [
        (each[1], dict(pair.split("=", 1) for pair in each[2].split(",")), each[3]) for each in found if each
    ]


@pytest.fixture
def check(cli, tmp_path, monkeypatch):
    def check(files, *arguments, inside=""):
        write_files(tmp_path, files)
        monkeypatch.chdir(tmp_path / inside)
        return commands(cli("check", *(arguments or ["data"]), "--github-annotations", status=1))

    return check


def test_a_reject_is_on_its_line(check):
    forms = {
        "plain": str.encode,
        "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        "shift_jis": lambda text: text.encode("cp932"),
    }
    for form, save in forms.items():
        found = check({f"{form}/{name}": save(text) for name, text in FILES.items()}, form)
        assert [level for level, _, _ in found].count("error") == len(FILES)
        assert {where["file"]: int(where["line"]) for level, where, _ in found if level == "error"} == {
            f"{form}/{name}": text[: text.index("WRONG")].count("\n") + 1 for name, text in FILES.items()
        }


def test_a_failed_expectation_is_on_its_field_and_a_file_without_lines_is_named(check):
    questions = json.dumps([written_question(1), written_question(2, session=2025)], indent=1)
    found = check(
        {
            f"data/{QUESTIONS}/a.json": questions,
            "data/claims/a.jsonl.gz": gzip.compress(b'{"case_id": []}'),
            "data/claims/b.xlsx": "no workbook",
        }
    )
    assert [(where["file"], where.get("line")) for _, where, _ in found] == [
        ("data/claims/a.jsonl.gz", None),
        ("data/claims/b.xlsx", None),
        (f"data/{QUESTIONS}/a.json", "13"),
    ]
    assert questions.splitlines()[12].strip() == '"session": 2025,'
    assert "not a year. Found: 2025." in found[2][2]


def test_paths_are_the_repository_s_and_text_is_escaped(check):
    files = {".git/HEAD": "", "sub/data/claims/a,b: 5%\n::error::x.jsonl": '{"case_id": ["100%"]}'}
    ((_, where, message),) = check(files, inside="sub")
    assert where["file"] == "sub/data/claims/a%2Cb%3A 5%25%0A%3A%3Aerror%3A%3Ax.jsonl"
    assert "5%25%0A::error::x.jsonl, line 1" in message and "100%25" in message

"""A small clean file of every format that people save or edit, and the raw tables that files give."""

import csv
import io
import json
import re

import openpyxl
from support.house_pages import question_page

from monosashi import domains
from monosashi.core.paths import EXAMPLES
from monosashi.ingest.new_folder import templates

_PUBLISHED_TABLES = {
    "parliament/members/giin.csv": """議員氏名,通称名使用議員の本名,読み方,会派,選挙区,当選年,当選回数,役職等の時点
髙見　まこと,髙見　誠,たかみ　まこと,架空の会,比例,2031,2,2041-01-20
""",
    "parliament/bills/kaiji901.csv": """議案種類,議案提出回次,議案番号,議案件名,議案提出者,衆議院議案受理年月日,公布年月日／法律番号
衆法,901,2,見本法案,見本花子君外二名,2041-03-01,令和23年 4月 1日／9
""",
    "parliament/bills/sangiin.csv": """審議回次,種類,提出回次,提出番号,件名,議案審議情報一覧 - 提出日,その他の情報 - 公布年月日
901,法律案（参法）,901,3,試作法案,2041-03-02,2041-04-02
""",
    "parliament/macro/zmi.csv": "類・品目,総合,食料\nGroup/Item,All items,Food\n204011,101.5,99\n",
    "parliament/macro/world_bank.csv": """Country Name,Country Code,Indicator Code,2038,2039
Japan,JPN,SP.DYN.TFRT.IN,1.5,1.25
""",
    "parliament/macro/weo.csv": """ISO,WEO Subject Code,Country,2039,2040,Estimates Start After
JPN,GGXWDG_NGDP,Japan,240.5,236,2039
""",
}
_XML = """<?xml version="1.0" encoding="UTF-8"?>
<data><records><record><recordData><speechRecord>
<speechID>007_001</speechID><issueID>007</issueID><speechOrder>1</speechOrder><session>901</session>
<nameOfHouse>参議院</nameOfHouse><nameOfMeeting>本会議</nameOfMeeting><date>2041-03-07</date>
<speaker>髙見誠</speaker><speech>○髙見誠君　質問します。
　以上です。</speech>
</speechRecord></recordData></record></records></data>
"""
_FORM = """- 銘柄: 0070
- サイクル: 2
- 記入日: 2041-02-03

### #01: 立地が強みである

**AI確信度**: 90%

**納得度:** 10% / 30% / 【50%】 / 70% / 90%

回答: 根拠がない
"""


TEMPLATES = {
    path.as_posix(): content.decode("utf-8-sig")
    for path, content in templates(domains.paths("starter")).items()
}


def template_tables():
    """Each table of `monosashi init` with the row that its README shows."""
    found = re.findall(
        r"^### (\S+csv)\n.*?\n    (.*?)\n    (.*?)$", TEMPLATES["README.md"], re.MULTILINE | re.DOTALL
    )
    return {name: f"{header}\n{row}\n" for name, header, row in found}


def template_records():
    """Each JSON file of `monosashi init` without its mark."""
    return {
        name: [
            {key: value for key, value in record.items() if key != "_template"} for record in json.loads(text)
        ]
        for name, text in sorted(TEMPLATES.items())
        if name.endswith(".json")
    }


TABLES = {
    name: list(csv.reader(io.StringIO(text)))
    for name, text in (template_tables() | _PUBLISHED_TABLES).items()
}
RECORDS = template_records() | {
    "feedback/kb/kb_version.json": json.loads((EXAMPLES / "feedback/kb/kb_version.json").read_bytes()),
    "claims/more.jsonl": [{"case_id": "007", "outcome": "成功"}, {"case_id": "7"}],
    "debate/20410315-100000/debate_transcript.json": [
        {"message_type": "SUBMIT_STATEMENT", "sender_id": "DEBATER_A", "payload": {"content": "賛成です。"}}
    ],
}
DOCUMENTS = {
    "parliament/minutes/reply.xml": _XML,
    "parliament/written_questions/q.html": question_page("衆議院", 1, "一　何人か。\n二　いつか。").decode(
        "cp932"
    ),
    "feedback/form.md": _FORM,
}


def as_csv(rows, delimiter=","):
    csv.writer(stream := io.StringIO(), delimiter=delimiter, lineterminator="\n").writerows(rows)
    return stream.getvalue()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def texts(tables=TABLES, records=RECORDS):
    def as_json(name, value):
        if name.endswith(".jsonl"):
            return "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in value)
        return json.dumps(value, ensure_ascii=False, indent=1)

    return {
        **{name: as_csv(rows) for name, rows in tables.items()},
        **{name: as_json(name, value) for name, value in records.items()},
        **DOCUMENTS,
    }

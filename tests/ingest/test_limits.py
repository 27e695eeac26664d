"""Past a limit, the refusal names it, and takes little memory and time."""

import gzip
import io
import json
import os
import zipfile
from pathlib import Path

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import parquet
from saved_samples import DOCUMENTS, RECORDS, TABLES, as_csv, as_xlsx
from support import landed, write_files
from support.capped import capped

from monosashi.core.paths import PROJECT
from monosashi.ingest import files, limits

ROSTER = TABLES["parliament/members/roster.csv"]
(SPEECH,) = RECORDS["parliament/minutes/speeches.json"]
XML = DOCUMENTS["parliament/minutes/reply.xml"].partition("\n")[2]
PAGE = DOCUMENTS["parliament/written_questions/q.html"]
SHEET = "xl/worksheets/sheet1.xml"
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
TOO_LONG = "あ" * (limits.MAX_TEXT_CHARACTERS + 1)


def workbook(change=lambda sheet: sheet, stated_size=None):
    """A roster whose sheet's XML is changed, or is said to be of another size."""
    saved = io.BytesIO(as_xlsx(ROSTER))
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(changed := io.BytesIO(), "w") as target:
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, change(text) if name == SHEET else text, zipfile.ZIP_DEFLATED)
        if stated_size:
            target.getinfo(SHEET).file_size = stated_size
    return changed.getvalue()


def with_rows(rows):
    return workbook(lambda sheet: sheet.replace("</sheetData>", f"{rows}</sheetData>"))


def many_rows():
    saved = io.BytesIO()
    column = pa.nulls(limits.MAX_PARQUET_ROWS + 1)
    parquet.write_table(pa.table({"post_id": column}), saved)
    return saved.getvalue()


def nested(depth):
    return '{"case_id": "deep", "more": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def far_cell():
    """Formatting that was dragged to the last cell of a sheet."""
    book = openpyxl.Workbook()
    for row in TABLES["debate/scores.csv"]:
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def bomb():
    """Four gigabytes, whose last four bytes state a size of one."""
    return gzip.compress(bytes(10**7)) * 400 + gzip.compress(b" ")


REFUSED = {
    "claims/large.json": (None, "larger than 2,000 MB"),
    "claims/pipe.json": (None, "a pipe or a device"),
    "claims/bomb.json.gz": (bomb, "more than 300 times its size"),
    "claims/deep.json": (lambda: nested(limits.MAX_DEPTH + 1), limits.TOO_DEEP),
    "claims/deeper.jsonl": (lambda: nested(1_000_000), limits.TOO_DEEP),
    "claims/exponent.json": (lambda: '{"id": 1e99999999999999999999}', "exponent is out of range"),
    "claims/digits.json": (lambda: '{"id": ' + "9" * 10**6 + "}", "not valid JSON"),
    "parliament/minutes/long.json": (lambda: {**SPEECH, "speech": TOO_LONG}, "the limit is 2,000,000"),
    "parliament/minutes/number.json": (lambda: {**SPEECH, "session": "9" * 10**6 + "x"}, "is 100"),
    "parliament/minutes/date.json": (lambda: {**SPEECH, "date": "1/1/1" + " " * 10**6 + "x"}, "is 100"),
    "parliament/minutes/deep.xml": (lambda: "<a>" * 300 + "</a>" * 300, limits.TOO_DEEP),
    "parliament/minutes/entity.xml": (
        lambda: '<!DOCTYPE data [<!ENTITY e "x">]>' + XML.replace("以上", "&e;"),
        "entities are not expanded",
    ),
    "parliament/minutes/file.xml": (
        lambda: '<!DOCTYPE data [<!ENTITY e SYSTEM "entity.xml">]>' + XML.replace("以上", "&e;"),
        "entities are not expanded",
    ),
    "parliament/minutes/laughs.xml": (
        lambda: f"<!DOCTYPE data [{LAUGHS}]>" + XML.replace("以上", "&e10;"),
        "entit",
    ),
    "parliament/written_questions/deep.html": (lambda: PAGE.replace("二　", "<div>" * 300), limits.TOO_DEEP),
    "parliament/written_questions/long.html": (lambda: PAGE.replace("二　", TOO_LONG * 2), "long"),
    "parliament/members/long.csv": (
        lambda: as_csv(ROSTER).replace("架空1", TOO_LONG),
        "the limit is 2,000,000",
    ),
    "parliament/members/large.xlsx": (lambda: workbook(stated_size=10**9), "unpacks to more than 500 MB"),
    "parliament/members/understated.xlsx": (lambda: workbook(stated_size=100), "not a readable XLSX"),
    "parliament/members/tall.xlsx": (lambda: with_rows('<row r="999999999"/>'), "more than 20,000,000 cells"),
    "parliament/members/wide.xlsx": (
        lambda: with_rows("".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(3, 5000))),
        "more than 20,000,000 cells",
    ),
    "parliament/members/entity.xlsx": (
        lambda: workbook(lambda sheet: f"<!DOCTYPE worksheet [{LAUGHS}]>{sheet}"),
        "entities, which are not expanded",
    ),
    "parliament/social/many.parquet": (many_rows, "50,000,000 rows"),
}
ACCEPTED = {
    "claims/deep_enough.json": lambda: nested(limits.MAX_DEPTH),
    "parliament/minutes/longest.json": lambda: {**SPEECH, "issueID": "b", "speech": TOO_LONG[1:]},
    "debate/far.xlsx": far_cell,
}


def outcomes(folder):
    """Each file's first cause, or how many of its records were accepted."""
    raw = landed(Path(folder))
    accepted = raw.rows("select path, records_accepted from raw.files")
    return dict(
        accepted + raw.rows("select path, min(cause) from raw.rejects where is_at_fault group by path")
    )


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    makers = ACCEPTED | {name: make for name, (make, _) in REFUSED.items() if make}
    folder = write_files(tmp_path_factory.mktemp("limits"), {name: make() for name, make in makers.items()})
    os.mkfifo(folder / "claims/pipe.json")
    with (folder / "claims/large.json").open("wb") as sparse:
        sparse.truncate(limits.MAX_FILE_BYTES + 1)
    return capped(outcomes, str(folder))


@pytest.mark.parametrize("name", REFUSED)
def test_past_a_limit(found, name):
    assert REFUSED[name][1] in str(found[name])


@pytest.mark.parametrize("name", ACCEPTED)
def test_at_a_limit(found, name):
    assert found[name] == 1


def test_a_large_gzip_is_read_whole_up_to_the_limit(land_files, monkeypatch):
    monkeypatch.setattr(files, "ANY_RATIO_UP_TO_BYTES", 1000)
    lines = "".join(json.dumps({"id": number}) + "\n" for number in range(500))
    raw = land_files({"claims/a.jsonl.gz": gzip.compress(lines.encode())})
    assert raw.value("select count(*) from raw.claims_cases") == 500
    monkeypatch.setattr(files, "MAX_FILE_BYTES", len(lines) - 1)
    raw = land_files({"claims/a.jsonl.gz": gzip.compress(lines.encode())})
    assert "MB; split it" in raw.value("select cause from raw.rejects")


def test_the_manual_states_each_limit():
    manual = (PROJECT / "docs/reference/data-folder.md").read_text(encoding="utf-8").partition("## Limits")[2]
    for name in (name for name in vars(limits) if name.startswith("MAX_")):
        value = getattr(limits, name)
        assert (f"{value // limits.MB:,} MB" if name.endswith("BYTES") else f" {value:,} ") in manual, name

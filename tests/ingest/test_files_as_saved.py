"""A file as people save it gives the same rows as a clean one, or a message that names the cause."""

import datetime
import gzip
import io
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from monosashi.ingest.fields import Day, Flag, Integer, Percent, Text

ROSTER = "parliament/members/roster.csv"
CLEAN = "house,as_of,name,faction,district\n衆議院,2025-02-03,髙見 花子,見本党,01\n衆議院,2025-02-03,架空 一郎,無,02\n"
ROWS = [("髙見 花子", "見本党", "01"), ("架空 一郎", "無", "02")]
READ = "select name, faction, district from raw.parliament_seats order by record_id"


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CLEAN.encode("cp932"), id="Shift_JIS"),
        pytest.param(CLEAN.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(CLEAN.replace(",", "\t").encode("utf-16"), id="Excel's Unicode text"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.replace("\n", "\r"), id="CR"),
        pytest.param(CLEAN.replace(",", ";"), id="semicolons"),
        pytest.param(CLEAN.replace(",", ", "), id="spaces after commas"),
        pytest.param(CLEAN.replace("\n", ",,\n"), id="empty columns"),
        pytest.param(f"議員名簿,,\n\n{CLEAN}\n,,,,\n", id="title and empty rows"),
        pytest.param(CLEAN.replace("house,as_of", " House ,As Of"), id="header case"),
        pytest.param(CLEAN + CLEAN.partition("\n")[0], id="header again"),
        pytest.param(CLEAN.rstrip(), id="no last line break"),
    ],
)
def test_csv(land_files, content):
    assert land_files({ROSTER: content}).rows(READ) == ROWS


def test_gzip_and_upper_case_names(land_files):
    assert (
        land_files({"Parliament/members/名簿 'a'/R.CSV.gz": gzip.compress(CLEAN.encode(), mtime=0)}).rows(
            READ
        )
        == ROWS
    )


def test_xlsx_cells_are_read_as_they_show(land_files):
    workbook = openpyxl.Workbook()
    workbook.active.append(["notes"])
    sheet = workbook.create_sheet()
    sheet.append(["house", "as_of", "name", "faction", "district"])
    for name, faction, district in ROWS:
        sheet.append(["衆議院", datetime.date(2025, 2, 3), name, faction, int(district)])
        sheet.cell(sheet.max_row, 5).number_format = "00"
    workbook.save(saved := io.BytesIO())
    assert land_files({ROSTER.replace("csv", "xlsx"): saved.getvalue()}).rows(READ) == ROWS


@pytest.mark.parametrize(
    ("name", "content", "place", "cause"),
    [
        (ROSTER, CLEAN.replace("faction", "party"), "header", "lacks the column(s) faction"),
        (ROSTER, CLEAN.replace("district", "Name"), "header", "the column name stands twice"),
        (ROSTER, CLEAN.replace("見本党", "見本,党"), "line 2", "6 cells under 5 columns"),
        (ROSTER, CLEAN[:-4], "line 3", "the row is cut short"),
        (ROSTER, CLEAN.replace("見本党", '"見本党'), "line 2", "a quote is opened here and never closed"),
        (ROSTER, CLEAN.encode()[:-9] + b"\x81\x00\xff", "whole file", "not UTF-8, UTF-16 or Shift_JIS"),
        (ROSTER, "", "header", "lacks the column(s) house"),
        (ROSTER + ".gz", gzip.compress(CLEAN.encode(), mtime=0)[:-9], "whole file", "not a whole gzip file"),
        ("claims/a.json", '{"case_id": "a",\n}', "line 2, column 1", "not valid JSON"),
        ("claims/a.json", '{"case_id": "a"}\n{"case_id": "b"}', "line 2, column 1", ".jsonl"),
        ("claims/a.json", '{"case_id": "a", "case_id": "b"}', "whole file", '"case_id" is given twice'),
        ("claims/a.json", "[" * 100_000, "whole file", "not valid JSON"),
        ("claims/a.jsonl", '\n{"case_id": ', "line 2", "not valid JSON"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_cannot_be_read_is_named(land_files, name, content, place, cause):
    ((found_place, found_cause),) = land_files({name: content}).rows(
        "select place, cause from raw.rejects where is_at_fault"
    )
    assert found_place == place
    assert cause in found_cause


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        *(
            (Day, text, datetime.date(2025, 2, 3))
            for text in ("2025/2/3", "2025.02.03", "２０２５年２月３日")
        ),
        *((Day, text, datetime.date(2025, 2, 3)) for text in ("令和7年2月3日（月）", "令和七年二月三日")),
        (Day, "2025-02-03T10:00:00", datetime.date(2025, 2, 3)),
        (Day, "令和元年五月一日", datetime.date(2019, 5, 1)),
        *((Flag, text, True) for text in ("TRUE", "はい", "1", 1, True)),
        *((Percent, text, Decimal(70)) for text in ("70%", "７０", " 70.0 ％", 70)),
        (Integer, "217.0", 217),
        (Text, 7, "7"),
        (Text, " 007 ", "007"),
    ],
)
def test_values_as_typed(kind, typed, value):
    assert TypeAdapter(kind).validate_python(typed) == value


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        *((Day, text) for text in ("01/02/2024", "25/2/3", "2025-02-30", "45691")),
        *((Percent, text) for text in ("1,5", "NaN", "inf", True)),
        *((Integer, text) for text in ("2.5", "1e12")),
        (Flag, "maybe"),
    ],
)
def test_doubtful_values_are_refused(kind, typed):
    with pytest.raises(ValidationError):
        TypeAdapter(kind).validate_python(typed)


@settings(derandomize=True, max_examples=500)
@given(st.from_regex(r"(令和|平成)?[0-9０一二十百千元]{1,6}[年/-][0-9一二十]{1,3}[月/-][0-9一三十]{1,10}日?"))
def test_anything_like_a_date_is_a_date_or_refused(text):
    try:
        assert TypeAdapter(Day).validate_python(text).year >= 1000
    except ValidationError as error:
        assert "date" in str(error) or "calendar" in str(error)

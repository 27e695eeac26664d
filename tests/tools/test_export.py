import csv
import io
from datetime import datetime

import openpyxl
import pyarrow.parquet
import pytest
from openpyxl.utils.escape import unescape

from monosashi.core.output import write_csv
from monosashi.tools.export import excel

AWKWARD = r"""
    select '=1+1' as formula, '＝1+1' as wide, '007' as zeros, '217-10' as id, '#N/A' as error,
        e'𠮷,"a"\r=1\n' || chr(1) || '_x0041_' as control, ['あ', 'b'] as list, -2.5::double as number,
        9007199254740993 as big, true as flag, date '2025-02-03' as day,
        date '1890-11-29' as early, null as nothing
"""
CONTROL = '𠮷,"a"\r=1\n\x01_x0041_'


@pytest.fixture
def export(cli, altered, tmp_path):
    def run(query, suffix):
        out = altered(tmp_path / "out", {"claims.cases": query})
        output = cli("export", "claims.cases", "--format", suffix, "--out", out)
        return out / "exports" / f"claims.cases.{suffix}", output

    return run


def test_csv(export):
    path, output = export(AWKWARD, "csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfformula,")
    with path.open(encoding="utf-8-sig", newline="") as stream:
        _, row = csv.reader(stream)
    assert row[:7] == [
        "'=1+1",
        "'＝1+1",
        "007",
        "217-10",
        "#N/A",
        CONTROL.replace("\x01", r"\x01"),
        '["あ", "b"]',
    ]
    assert row[7:] == ["-2.5", "9007199254740993", "true", "2025-02-03", "1890-11-29", ""]
    for note in (
        "of formula, wide, text that would run",
        "of zeros, id, Excel may turn",
        "of control, control",
    ):
        assert note in output


def test_a_carriage_return_never_starts_a_row():
    stream = io.StringIO()
    write_csv(stream, ["text"], [["a\r=1"], ["b\r\n=1"]])
    assert stream.getvalue() == 'text\n"a\\r=1"\n"b\r\n=1"\n'


def test_xlsx_keeps_text_as_text_and_values_as_values(export):
    path, output = export(AWKWARD, "xlsx")
    _, row = openpyxl.load_workbook(path)["cases"].rows
    texts = [unescape(cell.value) for cell in row if cell.data_type == "s"]
    assert texts[:6] == ["=1+1", "＝1+1", "007", "217-10", "#N/A", CONTROL]
    assert texts[6:] == ['["あ", "b"]', "9007199254740993", "1890-11-29"]
    assert [cell.value for cell in row if cell.data_type != "s"] == [-2.5, True, datetime(2025, 2, 3), None]
    assert "note" not in output


LONG = "select repeat('𠮷あ' || chr(1), 7000) || repeat('あ', 20000) as text, n from range(3) as t (n)"


def test_xlsx_goes_on_in_more_columns_and_sheets(export, monkeypatch):
    monkeypatch.setattr(excel, "MAX_ROWS", 2)
    path, output = export(LONG, "xlsx")
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["cases", "cases (2)"]
    assert next(book["cases (2)"].values) == ("text", "text (2)", "text (3)", "n")
    rows = [row for sheet in book for row in list(sheet.values)[1:]]
    assert [row[-1] for row in rows] == [0, 1, 2]
    assert "".join(map(unescape, rows[2][:-1])) == "𠮷あ\x01" * 7000 + "あ" * 20000
    assert max(len(part.encode("utf-16-le")) for part in rows[2][:-1]) <= 2 * 32_767
    assert "text takes 3 columns" in output
    assert "takes 2 sheets" in output


def test_csv_tells_what_excel_will_not_show(export, monkeypatch):
    monkeypatch.setattr(excel, "MAX_ROWS", 2)
    path, output = export(LONG, "csv")
    assert path.read_text().count("あ") == 3 * 27000
    assert "only 32,767 characters" in output
    assert "only the first 2" in output


def test_an_empty_table_keeps_its_header(export):
    path, _ = export("select 1 as n limit 0", "xlsx")
    assert list(openpyxl.load_workbook(path).active.values) == [("n",)]


def test_a_short_name_and_the_targets_suffix_are_enough(cli, examples, examples_out, tmp_path):
    cli("export", "member_scores", "--to", tmp_path / "a.parquet", "--out", examples_out)
    rows = [tuple(row.values()) for row in pyarrow.parquet.read_table(tmp_path / "a.parquet").to_pylist()]
    assert rows == examples.rows("from parliament.member_scores")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["findings"], "claims.findings, debate.findings"),
        (["claims.case"], "The nearest: claims.cases"),
        (["cases", "--format", "csv", "--to", "a.xlsx"], "does not fit"),
        (["cases", "--to", "parquet/claims/claims.parquet"], "inside the release"),
    ],
)
def test_wrong_usage(cli, altered, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(altered(tmp_path / "out"))
    assert message in cli("export", *arguments, "--out", ".", status=2)

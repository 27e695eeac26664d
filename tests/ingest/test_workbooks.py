"""What a workbook shows is what is read."""

import io

import openpyxl
import pytest
from openpyxl.comments import Comment

HEADER = ["house", "as_of", "name", "faction", "district"]
SEATS = [["衆議院", "2025-02-03", name, "見本党", "東"] for name in ("見本花子", "架空一郎", "空想そら")]
DISTRICTS = "select name, district from raw.parliament_seats order by place"


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    for row in (HEADER, *SEATS):
        book.active.append(row)
    return book


@pytest.fixture
def land_book(land_files):
    def land(book):
        book.save(saved := io.BytesIO())
        return land_files({"parliament/members/roster.xlsx": saved.getvalue()})

    return land


def test_a_cell_merged_over_rows_belongs_to_each(book, land_book):
    book.active["E4"] = None
    book.active.merge_cells("E2:E3")
    book.active.merge_cells("A2:A4")
    assert land_book(book).rows(DISTRICTS) == [("見本花子", "東"), ("架空一郎", "東"), ("空想そら", None)]


def test_a_note_attached_to_a_cell_is_named(book, land_book):
    book.active["D2"].comment = Comment("離党した", "Y")
    assert land_book(book).rows("select records_accepted, unread from raw.files") == [
        (len(SEATS), "the notes attached to cells")
    ]


def test_a_hidden_sheet_is_not_read(book, land_book):
    draft = book.copy_worksheet(book.active)
    draft["C2"], draft.sheet_state = "下書き太郎", "hidden"
    raw = land_book(book)
    assert len(raw.rows(DISTRICTS)) == len(SEATS)
    assert raw.value("select unread from raw.files") == "sheet Sheet Copy (hidden)"


def test_a_sheet_with_another_header_and_notes_beside_the_table_are_named(book, land_book):
    book.active["G2"] = "要確認"
    book.create_sheet("empty")
    book.create_sheet("新人").append(["house", "as_of", "氏名", "党"])
    assert land_book(book).value("select unread from raw.files") == (
        "the cells beside the table in sheet Sheet; sheet 新人 (the header lacks the column(s) name, faction)"
    )


@pytest.mark.parametrize("number_format", [27, 28, 31, 36, 57, 58])
def test_a_date_in_a_format_of_japanese_excel(book, land_book, number_format):
    for row in (2, 3, 4):
        cell = book.active.cell(row, 2, 45691)
        cell.number_format = "0"
        cell._style.numFmtId = number_format
    assert land_book(book).column("select distinct as_of::varchar from raw.parliament_seats") == [
        "2025-02-03"
    ]


def test_a_sheet_whose_header_lacks_one_column_is_named(book, land_book):
    book.copy_worksheet(book.active)["D1"] = "party"
    ((place, cause),) = land_book(book).rows("select place, cause from raw.rejects")
    assert place == "sheet Sheet Copy, row 1" and "lacks the column(s) faction" in cause


def test_a_formula_that_was_never_calculated_is_no_blank(book, land_book):
    book.active["E3"] = "=E2"
    ((place, cause),) = land_book(book).rows("select place, cause from raw.rejects")
    assert place == "sheet Sheet, cell E3" and "no saved value" in cause


@pytest.mark.parametrize(("beside", "accepted"), [("min_seats", 1), ("min_history", 0)])
def test_a_parameter_on_an_unread_sheet_is_rejected(land_files, beside, accepted):
    book = openpyxl.Workbook()
    for row in (["name", "value"], ["min_seats", 5]):
        book.active.append(row)
    book.create_sheet().append([beside, 3])
    book.save(saved := io.BytesIO())
    raw = land_files(
        {"claims/a.json": {"case_id": "a"}, "parameters/parliament_parameters.xlsx": saved.getvalue()}
    )
    assert len(raw.rows("from raw.parameter_overrides")) == accepted

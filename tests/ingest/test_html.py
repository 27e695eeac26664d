import pytest

from monosashi.ingest.files import UnreadableFileError
from monosashi.ingest.html import is_whole_page, page_title, parse_html, table_rows, text_lines

PAGE = """<HTML><HEAD><meta charset="Shift_JIS"><TITLE>
経過　情報</TITLE><script>let hidden = 1;</script></HEAD><BODY>一　甲<B>乙</B><!-- note -->丙<BR>
　丁&amp;戊<TABLE><TR><TH>項目<TD>己<BR>庚<TR><TD>&nbsp;<TD>辛</TABLE></BODY></HTML>"""


def test_text_is_laid_out_as_a_browser_would_whatever_charset_is_declared():
    page = parse_html(PAGE)
    assert page_title(page) == "経過 情報"
    assert text_lines(page.body) == ["一　甲乙丙", "丁&戊", "項目 己", "庚", "辛"]
    assert table_rows(page.find(".//table")) == [["項目", "己\n庚"], ["", "辛"]]


def test_a_page_that_was_cut_short_is_told_from_a_whole_one():
    assert is_whole_page(PAGE)
    assert not is_whole_page(PAGE[:-20])


def test_an_empty_file_is_unreadable():
    with pytest.raises(UnreadableFileError, match="empty"):
        parse_html(" \n")

"""A cold parse of the dbt project is too slow for `make test`."""

from support import run_cli


def test_the_page_is_one_file_and_needs_no_build(tmp_path):
    result = run_cli("docs", "--out", tmp_path)
    assert result.returncode == 0, result.stderr
    page = tmp_path / "docs" / "index.html"
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [page]
    assert "every core claim is verified" in page.read_text()

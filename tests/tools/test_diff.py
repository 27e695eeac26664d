import json

import pytest

from monosashi.build.differences import CAUSES, RESULTS


def replaced(table, column, value, where="true"):
    return {table: f"select * replace (if({where}, {value}, {column}) as {column}) from {table}"}


@pytest.fixture
def diff(cli, altered, tmp_path):
    """Publishes the examples twice, each time with some tables altered, and compares the two."""

    def publish(after, before=None):
        altered(tmp_path / "releases" / "000009", before)
        (tmp_path / "parquet").symlink_to(altered(tmp_path / "releases" / "000010", after) / "parquet")
        rows = json.loads(cli("diff", "--out", tmp_path, "--format", "json"))
        return cli("diff", "--out", tmp_path, "--top", 2), [tuple(row.values()) for row in rows]

    return publish


def test_every_watched_column_is_published_and_its_key_is_one(examples):
    for watched in (CAUSES | RESULTS).values():
        rows = examples.rows(f"select {', '.join(watched.keys + watched.columns)} from {watched.table}")
        assert len({row[: len(watched.keys)] for row in rows}) == len(rows) > 0, watched.table


def test_the_last_digits_of_a_double_are_no_change(diff):
    text, rows = diff(replaced("parliament.member_scores", "p1", "p1 + 1e-12"))
    assert rows == []
    assert "Data: the same\nParameters: the same\nCode: the same" in text
    assert "No flag, verdict or score moved." in text


def test_what_moved_and_why(diff, examples):
    case = examples.value("select min(case_id) from claims.cases where is_gold")
    text, rows = diff(
        replaced("claims.cases", "is_gold", "false", f"case_id = '{case}'")
        | replaced("quality.files", "sha256", "'new'", "path = 'claims/tagged.json' or domain = 'parameters'")
        | replaced("quality.parameters", "value", "'5'", "name = 'parliament_parameters.min_seats'")
        | replaced("quality.release", "code_digest", "'new'")
        | replaced("parliament.member_scores", "p6", "p6 + if(member_name = '見本花子', 9, 1)")
        | {"location.reports": "from location.reports where report_id != 'kuusou-gym'"}
    )
    assert ("Gold flags", case, "changed", "is_gold", True, False) in rows
    assert ("Site verdicts", "kuusou-gym", "removed", "is_valid", False, None) in rows
    assert "Data: 1 changed\n  changed claims/tagged.json\n" in text
    assert "parliament_parameters.min_seats: value 1 → 5" in text
    assert "Code: changed" in text
    assert "Text model: the same" in text
    assert f"{case}: is_gold true → false" in text
    scores = text.partition("Member scores")[2].splitlines()
    assert "見本花子" in scores[1]
    assert "more; --format csv lists all" in scores[3]


def test_a_file_under_another_path_is_no_new_data(diff):
    text, rows = diff(replaced("quality.files", "path", "'data/' || path", "path = 'claims/tagged.json'"))
    assert [row[2:] for row in rows] == [("renamed", "path", "claims/tagged.json", "data/claims/tagged.json")]
    assert "Data: 1 renamed" in text


def test_an_older_release_may_lack_a_table_or_a_column(cli, altered, examples_out, tmp_path):
    old = altered(tmp_path / "old", {"claims.cases": "select * exclude (is_gold_strict) from claims.cases"})
    (old / "parquet" / "parliament" / "score_intervals.parquet").unlink()
    text = cli("diff", "--out", examples_out, "--against", old)
    assert "is_gold_strict null → true" in text
    assert " added" in text.partition("Member bands")[2]


def test_a_first_release_has_nothing_to_compare_with(cli, altered, tmp_path):
    (tmp_path / "parquet").symlink_to(altered(tmp_path / "releases" / "000001") / "parquet")
    assert "no earlier release" in cli("diff", "--out", tmp_path, status=2)

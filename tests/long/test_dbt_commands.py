"""dbt's commands as its users run them, and the history over whole builds."""

import json
import shutil

import pytest
from support import build, documented_files, published, shell_in, write_files

from monosashi.core.paths import EXAMPLES

MODEL = "models/marts/newsroom/gold_by_outcome.sql"


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(EXAMPLES / "claims", tmp_path / "data/claims").parent


@pytest.fixture
def team(tmp_path, cli):
    cli("project", tmp_path / "team")
    return write_files(tmp_path / "team", documented_files("docs/guides/dbt.md"))


@pytest.fixture
def shell(team):
    return shell_in(team)


def test_a_gold_flag_that_flips_is_in_the_history_after_two_more_builds_and_a_full_refresh(data, tmp_path):
    build(data, "--out", out := tmp_path / "out")
    cases = json.loads((data / "claims/tagged.json").read_bytes())
    cases[0]["claims"][0]["verified"] = False
    build(write_files(data, {"claims/tagged.json": cases}), "--out", out)
    for number in (1, 2):
        build(write_files(data, {f"claims/{number}.jsonl": [{"case_id": f"new {number}"}]}), "--out", out)
    build(data, "--out", out, "--full-refresh")
    assert published(out).rows("""
        select release_number, column_name, new_value, cause_detail from quality.changes
        where row_key = 'case-001' and column_name in ('is_gold', 'gold_reason') order by all
    """) == [
        (2, "gold_reason", "unverified_core_claims: 1", "changed claims/tagged.json"),
        (2, "is_gold", "false", "changed claims/tagged.json"),
    ]


def test_a_teams_day_with_plain_dbt(data, team, shell):
    shell("dbt deps && dbt docs generate")
    assert "model.team.gold_by_outcome" in (team / "target/manifest.json").read_text()
    shell(f"MONOSASHI_DATA={data} dbt seed && dbt run")
    assert "tests not run: " in shell("monosashi publish", status=1)
    assert "Published" in shell("dbt test && monosashi publish && cp -r target state")
    assert "Nothing changed" in shell("monosashi publish")

    sql = (team / MODEL).read_text()
    write_files(team, {MODEL: sql.replace("gold_count / case_count", "2.0")})
    assert "models and seeds out of date: gold_by_outcome\n" in shell("monosashi publish", status=1)
    assert "1 table model, 1 test in" in shell("dbt build -s state:modified+ --state state")
    assert "failed: newsroom.gold_by_outcome" in shell("monosashi publish", status=1)

    write_files(team, {MODEL: f"from ({sql}), range(2)"})
    shell("dbt build -s gold_by_outcome", status=1)
    assert "tests failed: unique_gold_by_outcome_outcome" in shell("monosashi publish", status=1)

    write_files(team, {MODEL: f"from ({sql}), 'one row.csv'", "one row.csv": "desk\nnews\n"})
    shell("dbt build -s +gold_by_outcome --empty --exclude-resource-type unit_test test")
    shell("dbt build -s gold_by_outcome")
    assert "not run: " in shell("monosashi publish", status=1)
    shell(f"monosashi build {data}")
    release = published(team / "warehouse")
    assert release.value("select sum(case_count) from newsroom.gold_by_outcome") == 8
    assert release.rows("from quality.changes") == []


def test_what_was_loaded_is_built_even_if_its_folder_is_gone(data, shell):
    shell(f"monosashi load {data} && rm -r {data}")
    assert "Keeping the raw tables" in shell("dbt run -s int_claims__cases")


def test_leave_to_drop_rejects_ends_when_the_files_change(data, shell):
    write_files(data, {"claims/bad.jsonl": [{"case_id": []}]})
    shell(f"MONOSASHI_DATA={data} dbt run -s int_claims__cases --vars 'allow_rejects: true'")
    shell("dbt run -s int_claims__cases")
    write_files(data, {"claims/worse.jsonl": [{"case_id": {}}]})
    assert "rejected: claims/worse.jsonl" in shell("dbt run -s int_claims__cases", status=1)

"""A team's project whose models read variables, seeds and files, and bear names that ours have."""

import shutil

import pytest
from support import documented_files, published, shell_in, write_files

from monosashi.core.paths import EXAMPLES

MARTS = "models/marts/newsroom"
FILES = {
    f"{MARTS}/exchanges.sql": """
        select {{ var('season', 1) }} as season, '{{ env_var("DESK", "news") }}' as desk, weight, note
        from {{ ref('weights') }}, 'notes.csv'
    """,
    f"{MARTS}/notes.sql": "select note from {{ ref('exchanges') }}",
    f"{MARTS}/not_begun.sql": "",
    "seeds/weights.csv": "name,weight\na,1\n",
    "notes.csv": "note,number\nfirst,1\n",
}


@pytest.fixture
def team(tmp_path, cli, monkeypatch):
    monkeypatch.setenv("MONOSASHI_DATA", str(tmp_path / "data"))
    shutil.copytree(EXAMPLES / "claims", tmp_path / "data/claims")
    cli("project", tmp_path / "team")
    return write_files(tmp_path / "team", documented_files("docs/guides/dbt.md") | FILES)


def test_the_release_is_what_a_fresh_build_would_give(team):
    shell = shell_in(team)

    def row():
        release = published(team / "warehouse")
        assert release.rows("select note from newsroom.exchanges") == release.rows("from newsroom.notes")
        return release.rows("from newsroom.exchanges")

    shell("dbt build --vars 'season: 2' --exclude-resource-type unit_test && monosashi publish")
    assert row() == [(2, "news", 1, "first")]
    assert "Nothing changed" in shell("monosashi publish")

    write_files(team, {"notes.csv": "note,number\nsecond,1\n"})
    shell("dbt run --vars 'season: 2' -s team.marts.newsroom.exchanges")
    assert "models and seeds out of date: notes\n" in shell("monosashi publish", status=1)

    shell("DESK=sports monosashi build")
    assert row() == [(1, "sports", 1, "second")]
    write_files(team, {"seeds/weights.csv": "name,weight\na,1.5\n"})
    shell("monosashi build")
    assert row() == [(1, "news", 1.5, "second")]

    (team / MARTS / "gold_by_outcome.sql").rename(team / MARTS / "gold_by_outcomes.sql")
    assert "no table newsroom.gold_by_outcome; did you mean" in shell("monosashi build", status=2)


def test_a_retry_of_a_trial_does_not_leave_its_empty_tables_counted_as_built(team):
    shell = shell_in(team)
    (team / "notes.csv").unlink()
    shell("dbt build --empty -s +team.marts.newsroom.notes", status=1)
    write_files(team, FILES)
    shell("monosashi build && dbt retry")
    assert "not run: " in shell("monosashi publish", status=1)

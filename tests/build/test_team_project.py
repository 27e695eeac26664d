"""A team's own dbt project, as docs/guides/dbt.md shows it."""

import shutil

import pytest
from support import documented_files, installs, published, write_files

from monosashi.build import pipeline
from monosashi.build.dbt.project import OURS, Project, find_project, remember_project
from monosashi.core.paths import EXAMPLES, PROJECT, OutputFolder
from monosashi.core.settings import Settings
from monosashi.errors import UsageError


def test_the_guides_mart_and_suite_are_published_by_an_installed_package(installed, tmp_path):
    command, package = installed
    before = installs.contents(package)
    installs.run(command, "project", "私の team", cwd=tmp_path)
    team = write_files(tmp_path / "私の team", documented_files("docs/guides/dbt.md"))
    shutil.copytree(EXAMPLES / "claims", tmp_path / "data/claims")
    installs.run(command, "build", "../data", cwd=team)

    release = published(team / "warehouse")
    totals = "select sum(case_count), sum(gold_count) from newsroom.gold_by_outcome"
    assert release.rows(totals) == release.rows(
        "select count(*), count(*) filter (is_gold) from claims.cases"
    )
    described = "select comment from duckdb_tables() where table_name = 'gold_by_outcome'"
    assert release.value(described) == "One row per outcome."
    assert release.column("select status from quality.checks where suite = 'newsroom.gold_by_outcome'") == [
        "passed"
    ]
    assert (team / "warehouse/parquet/newsroom/gold_by_outcome.parquet").is_file()
    elsewhere = installs.run(command, "build", "data", "--out", team / "warehouse", cwd=tmp_path)
    assert "team's dbt project" in elsewhere and "Nothing changed" in elsewhere
    assert installs.contents(package) == before


@pytest.fixture
def team(tmp_path, cli):
    cli("project", tmp_path / "team")
    return tmp_path / "team"


def test_a_clone_is_refused_until_it_is_linked_and_keeps_its_edits(team, tmp_path, cli, monkeypatch):
    ignored = shutil.ignore_patterns(*(name[1:] for name in (team / ".gitignore").read_text().split()))
    clone = write_files(
        shutil.copytree(team, tmp_path / "clone", ignore=ignored), {"dbt_project.yml": "name: x"}
    )
    monkeypatch.chdir(clone)
    assert "run `monosashi project" in cli("build", status=2)
    assert "Wrote 0 files" in cli("project", ".")
    assert (clone / "dbt_project.yml").read_text() == "name: x"
    assert find_project(None, OutputFolder(tmp_path)) == Project(clone)


@pytest.mark.parametrize("name", ["dbt_project.yml", "profiles.yml"])
def test_another_projects_files_are_left_alone(tmp_path, cli, name):
    cli("project", write_files(tmp_path, {name: "mine"}), status=2)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_an_output_folder_keeps_to_its_project_until_another_is_named(team, tmp_path):
    (out := OutputFolder(tmp_path / "out")).work.mkdir(parents=True)
    remember_project(Project(team), out)
    assert (find_project(None, out), find_project(PROJECT, out)) == (Project(team), OURS)
    team.rename(tmp_path / "moved")
    with pytest.raises(UsageError, match="which is gone"):
        find_project(None, out)


def test_an_edit_of_a_model_or_a_suite_is_a_change_and_a_log_is_not(team):
    seen = {Project(team).fingerprint}
    for name in ("logs/dbt.log", "models/a.sql", "expectations/output/a.b.yml", "seeds/a.csv"):
        seen.add(Project(write_files(team, {name: "x"})).fingerprint)
    assert len(seen) == 4


def test_a_model_that_is_edited_during_a_build_is_no_part_of_its_release(team, tmp_path, monkeypatch):
    def edit(folder, project, will_embed):
        write_files(team, {"models/a.sql": "select 1"})
        raise InterruptedError(project.fingerprint)

    monkeypatch.setattr(pipeline, "DbtProcess", edit)
    with pytest.raises(InterruptedError, match=Project(team).fingerprint):
        pipeline.build([EXAMPLES], tmp_path / "out", Settings(), print, project_folder=team)


def test_load_prints_the_command_for_the_teams_project(team, tmp_path, cli, monkeypatch):
    monkeypatch.chdir(team)
    data = write_files(tmp_path / "data", {"claims/a.jsonl": [{"case_id": "a"}]})
    assert f"dbt build --project-dir {team} " in cli("load", data)

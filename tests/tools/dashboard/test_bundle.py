"""What Superset is given computes what MetricFlow does. tests/long/test_superset.py runs Superset itself."""

import io
import json
import re
import shutil
import socket
import subprocess
import zipfile
from pathlib import Path
from types import SimpleNamespace

import duckdb
import pytest
from support import Database, documented_files, write_files
from support.semantics import MetricFlow, assert_same, keyed

from monosashi.build.dbt.process import dbt_command
from monosashi.build.dbt.project import Project
from monosashi.core.paths import OutputFolder
from monosashi.tools.dashboard import run
from monosashi.tools.dashboard.bundle import bundle_of
from monosashi.tools.team_project import write_team_project

GROUPS = {
    "cases": ("claims_case__reason", "reason"),
    "cycles": ("cycle", "cycle"),
    "debates": ("debate__topic", "topic"),
    "evaluations": ("evaluation__ticker", "ticker"),
    "pledges": ("question__faction", "faction"),
    "questions": ("question__faction", "faction"),
    "regressions": ("regression__status", "status"),
    "responses": ("question__side", "side"),
    "site_reports": ("site_report__stated_rating", "stated_rating"),
    "speeches": ("question__session", "question__session"),
}
"""For each dataset a dimension, as MetricFlow and as Superset name it."""


@pytest.fixture(scope="module")
def team(examples_out, tmp_path_factory):
    """The guide's project with more metrics, and the examples' release with the guide's mart in it."""
    folder = tmp_path_factory.mktemp("team")
    list(write_team_project(folder))
    files = documented_files("docs/guides/metrics.md")
    write_files(
        folder, {**files, "models/more.yml": Path(__file__).with_name("team_metrics.yml").read_text()}
    )
    command, environment = dbt_command(OutputFolder(folder), ["parse", "--quiet"], Project(folder))
    subprocess.run(command, env=environment, check=True)
    out = shutil.copytree(examples_out / "current", folder / "release")
    (out / "parquet/newsroom").mkdir()
    with duckdb.connect(out / "monosashi.duckdb") as database:
        mart = re.sub(r"\{\{.*\}\}", "parliament.commitments", files["models/marts/newsroom/pledges.sql"])
        database.execute(f"create schema newsroom; create table newsroom.pledges as {mart}")
        database.table("newsroom.pledges").write_parquet(str(out / "parquet/newsroom/pledges.parquet"))
    target = OutputFolder(folder).dbt_target
    manifest = json.loads((target / "manifest.json").read_bytes())
    bundle = bundle_of(manifest, out)
    with zipfile.ZipFile(io.BytesIO(bundle.content)) as archive:
        packed = {name: json.loads(archive.read(name)) for name in archive.namelist()}
    kinds = {
        kind: [packed[name] for name in packed if f"/{kind}/" in name]
        for kind in ("databases", "datasets", "charts", "dashboards")
    }
    (settings,) = kinds["databases"]
    path = settings["sqlalchemy_uri"].removeprefix("duckdb:///")
    database = Database(duckdb.connect(path, **settings["extra"]["engine_params"]["connect_args"]))
    return SimpleNamespace(
        **kinds, lines=bundle.lines, manifest=manifest, database=database, flow=MetricFlow(target, database)
    )


@pytest.mark.parametrize("name", GROUPS)
def test_every_metric_computes_what_metricflow_does(team, name):
    assert {dataset["table_name"] for dataset in team.datasets} == GROUPS.keys()
    (dataset,) = (each for each in team.datasets if each["table_name"] == name)
    (dimension, column), metrics = GROUPS[name], dataset["metrics"]
    formulas = ", ".join(metric["expression"] for metric in metrics)
    found = keyed(team.database.rows(f"select {column}, {formulas} from ({dataset['sql']}) group by 1"), 1)
    assert_same(found, team.flow(" ".join(metric["metric_name"] for metric in metrics), dimension))


def test_what_one_aggregate_cannot_express_is_named_and_nothing_else_is_missing(team):
    left_out = dict(re.findall(r"left out: the [\w ]+ (\w+), because (.*)", "\n".join(team.lines)))
    causes = {
        "unpublished": "the release lacks what it reads",
        "item_amount": "the release lacks the table",
        "last_length": "non-additive",
        "running_count": "cumulative",
        "growth": "back in time",
        "question_share": "several semantic models",
        "busy_count": "more than dimensions",
        "top_factions": "limit",
        "running": "its metric running_count",
    }
    assert {name: causes.get(name, "") in cause for name, cause in left_out.items()} == dict.fromkeys(
        causes, True
    )
    given = {metric["metric_name"] for dataset in team.datasets for metric in dataset["metrics"]}
    assert given == {metric["name"] for metric in team.manifest["metrics"].values()} - causes.keys()


def test_a_teams_metrics_and_saved_queries_reach_the_dashboard(team):
    position = team.dashboards[0]["position"]
    tabs = {part["meta"]["sliceName"]: part["parents"][2] for key, part in position.items() if "CHART" in key}
    assert tabs.keys() == {chart["slice_name"] for chart in team.charts}
    assert (tabs["P2 in committee"], tabs["Deadlines by the asker's faction"]) == (
        "TAB-parliament",
        "TAB-newsroom",
    )
    assert "Points towards P1" not in tabs
    (chart,) = (each["params"] for each in team.charts if each["slice_name"] == "by_month: speeches")
    assert (chart["groupby"][0]["sqlExpression"], chart["adhoc_filters"][0]["sqlExpression"]) == (
        """date_trunc('month', "spoken_on")""",
        """("side" = 'opposition')""",
    )


def test_the_exposure_names_the_tables_of_our_semantic_models(team):
    ours = (each for each in team.manifest["semantic_models"].values() if each["package_name"] == "monosashi")
    exposed = team.manifest["exposures"]["exposure.monosashi.dashboard"]["depends_on"]["nodes"]
    assert set(exposed) == {each["depends_on"]["nodes"][0] for each in ours}


@pytest.mark.parametrize(
    "statement",
    [
        "delete from claims.cases",
        "from read_text('{}')",
        "copy claims.cases to '{}'",
        "set enable_external_access = true",
    ],
)
def test_the_connection_reads_the_release_and_nothing_else(team, tmp_path, statement):
    (mine := tmp_path / "mine.csv").write_text("mine")
    with pytest.raises(duckdb.Error, match=r"read-only|disabled by configuration|locked"):
        team.database.rows(statement.format(mine))


@pytest.fixture
def dashboard(team, cli, examples_out, tmp_path, monkeypatch):
    """Runs the command without a parse, beside a Superset that fails at once."""
    monkeypatch.setattr(run, "parsed_manifest", lambda _: team.manifest)
    monkeypatch.setenv("MONOSASHI_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("MONOSASHI_SUPERSET", raising=False)
    monkeypatch.chdir(tmp_path)
    files = {"broken/bin/superset": "", "broken/bin/python": "#!/bin/sh\necho No module named rich; exit 1"}
    (write_files(tmp_path, files) / "broken/bin/python").chmod(0o700)
    (tmp_path / "out").mkdir()
    (tmp_path / "out/parquet").symlink_to(examples_out / "parquet")
    return lambda *arguments, status: cli("dashboard", "--out", tmp_path / "out", *arguments, status=status)


def test_the_file_replaces_only_its_own(dashboard, tmp_path):
    for _ in range(2):
        dashboard("--to", "ours.zip", status=0)
    (tmp_path / "ours.zip").write_text("mine")
    assert "would be replaced" in dashboard("--to", "ours.zip", status=2)


def test_a_start_that_cannot_work_names_the_cause(dashboard, tmp_path):
    assert ".venv-superset holds no Superset" in dashboard(status=2)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in dashboard(
            "--superset", "broken", "--port", taken.getsockname()[1], status=2
        )
    start = ("--superset", "broken", "--port", 0)
    assert "holds no release" in dashboard(*start, "--out", "nowhere", status=2)
    mine = write_files(tmp_path, {"out/superset/superset.db": "mine"}) / "out/superset/superset.db"
    assert "would be replaced" in dashboard(*start, status=2)
    mine.unlink()
    assert "No module named rich" in dashboard(*start, status=3)
    secrets = [tmp_path / "out/superset" / name for name in ("password", "secret_key")]
    assert [path.stat().st_mode & 0o077 for path in (*secrets, mine.parent)] == [0, 0, 0]
    assert len({path.read_text() for path in secrets}) == 2

"""dbt's exposures name the tables that the report and the notebook read."""

import json
import re
from contextlib import contextmanager

import pytest
import yaml
from support.reports import report_of

from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.release.tables import open_release

EXPOSURES = PROJECT / "models/_exposures.yml"


@pytest.fixture(scope="module")
def refs_in(examples_out):
    """A function that gives the `ref` of each model that some SQL names."""
    nodes = json.loads((OutputFolder(examples_out).dbt_target / "manifest.json").read_bytes())["nodes"]
    models = (node for node in nodes.values() if node["resource_type"] == "model")
    refs = {f"{node['schema']}.{node['alias']}": f"ref('{node['name']}')" for node in models}
    return lambda sql: {refs[name] for name in re.findall(r"\w+\.\w+", sql) if name in refs}


def exposed(name):
    (exposure,) = (
        each for each in yaml.safe_load(EXPOSURES.read_bytes())["exposures"] if each["name"] == name
    )
    return set(exposure["depends_on"])


def test_the_report(examples_out, refs_in, tmp_path, monkeypatch):
    queries = []

    @contextmanager
    def logged(out):
        with open_release(out) as release:
            release.execute("call enable_logging('QueryLog')")
            yield release
            queries.extend(
                query for (query,) in release.execute("select message from duckdb_logs").fetchall()
            )

    monkeypatch.setattr("monosashi.tools.report.write.open_release", logged)
    report_of(examples_out, tmp_path)
    read = refs_in("\n".join(queries))  # other data may make it read more
    assert read and read - exposed("report") == set()


def test_the_notebook(refs_in):
    assert exposed("notebook") == refs_in((PROJECT / "docs/tour.ipynb").read_text(encoding="utf-8"))

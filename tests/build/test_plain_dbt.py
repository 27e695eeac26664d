"""dbt's own commands, and `monosashi publish` after them. tests/long/test_dbt_commands.py has more."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
import yaml
from huggingface_hub import try_to_load_from_cache
from jinja2 import Template
from support import Database, run_cli, run_dbt, write_files
from support.releases import assert_same, contents

from monosashi.build import pipeline
from monosashi.core.paths import EXAMPLES, PROJECT, OutputFolder
from monosashi.core.settings import DEFAULT_MODEL, EncoderKind, Settings
from monosashi.domains import NAMES


@pytest.fixture
def out(examples_out, tmp_path):
    return shutil.copytree(examples_out, tmp_path / "out", symlinks=True)


def test_dbt_build_and_publish_give_what_monosashi_build_does(examples_out, tmp_path, monkeypatch):
    """From nothing, and with every unit test."""
    monkeypatch.setenv("MONOSASHI_OUT", str(out := tmp_path / "new" / "out"))
    paths = ["--target-path", tmp_path / "target", "--log-path", tmp_path / "logs"]
    command = [Path(sys.executable).with_name("dbt"), "build", *paths]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-6000:]
    assert "WARNING" not in result.stdout and not (out / "current").exists()
    result = run_cli("publish")
    assert "Published" in result.stdout, result.stderr
    assert_same(contents(examples_out), contents(out))
    assert "Nothing changed" in run_cli("build").stdout


@pytest.mark.slow
def test_bad_input_then_a_retry_of_one_domain_which_is_not_published(tmp_path, cli):
    data = write_files(tmp_path / "データ's", {"claims/a.jsonl": [{"case_id": "good"}, {"case_id": []}]})
    shutil.copytree(EXAMPLES / "parliament", data / "parliament")
    write_files(stand_ins := tmp_path / "no model", {"torch.py": "raise SystemExit('A model was loaded.')"})
    env = {"MONOSASHI_DATA": str(data), "PYTHONPATH": f"{stand_ins}:{PROJECT / 'python'}"}
    (out := tmp_path / "out").mkdir()
    OutputFolder(out).claim()
    selection = ("--select", "+tag:claims", "--exclude-resource-type", "unit_test")
    said = run_dbt(out, "build", *selection, env=env, status=1).stdout
    *findings, _ = cli("check", data, status=1).splitlines()
    assert "rejected: claims/a.jsonl, line 2" in findings[0]
    assert [line for line in findings if line not in said] == []
    assert "OK created" not in said and "Traceback" not in said

    write_files(data, {"claims/a.jsonl": [{"case_id": "good"}]})
    run_dbt(out, "retry", env=env)
    with duckdb.connect(OutputFolder(out).work_database, read_only=True) as work:
        assert work.execute("select case_id from claims.cases").fetchall() == [("good",)]
    refusal = cli("publish", "--out", out, status=1)
    assert "models and seeds not run: answer_element_patterns" in refusal and "claims_" not in refusal
    assert not (out / "current").exists()


def test_publish_names_a_file_that_changed_since_and_its_models(out, tmp_path, cli, monkeypatch):
    data = write_files(shutil.copytree(EXAMPLES, tmp_path / "data"), {"claims/new.jsonl": [{"case_id": "a"}]})
    monkeypatch.setenv("MONOSASHI_DATA", str(data))
    refusal = cli("publish", "--out", out, status=1)
    assert "changed since dbt ran: claims/new.jsonl" in refusal
    assert "int_claims__cases" in refusal.partition("out of date: ")[2] and "parliament" not in refusal
    assert [path.name for path in (out / "releases").iterdir()] == ["000001"]


def test_publish_needs_something_built(tmp_path, cli):
    assert "dbt has built nothing" in cli("publish", "--out", tmp_path / "out", status=2)
    assert not (tmp_path / "out").exists()


def test_an_empty_variable_means_the_default_output_folder():
    profile = yaml.safe_load((PROJECT / "profiles.yml").read_bytes())["monosashi"]["outputs"]["local"]
    path = Template(profile["attach"][0]["path"]).render(env_var=lambda *_: "")
    assert Path(path) == OutputFolder(Path("warehouse")).work_database


def test_dbt_keeps_to_the_model_and_encoder_that_were_loaded(examples, out):
    """The transformer from a folder, on every sentence."""
    folder = Path(try_to_load_from_cache(DEFAULT_MODEL, "config.json")).parent
    pipeline.load([EXAMPLES], out, Settings(str(folder), EncoderKind.FULL), say=print)
    run_dbt(out, "run", "--select", "source:landing.settings+,+exchanges")
    work = Database(duckdb.connect(OutputFolder(out).work_database, read_only=True))
    cosines = "select similarity from parliament.exchanges where similarity > 0 order by question_id"
    assert len(work.column(cosines)) == len(examples.column(cosines))
    assert work.column(cosines) != pytest.approx(examples.column(cosines), abs=0.01)


@pytest.fixture(scope="module")
def manifest(examples_out):
    return json.loads((OutputFolder(examples_out).dbt_target / "manifest.json").read_bytes())


def test_every_model_has_the_tag_of_its_domain(manifest):
    models = [node for node in manifest["nodes"].values() if node["resource_type"] == "model"]
    assert [node["name"] for node in models if node["tags"] != [node["fqn"][2]]] == []


@pytest.mark.parametrize("domain", NAMES)
def test_a_domain_is_built_and_tested_without_the_others(manifest, domain):
    nodes = manifest["nodes"]
    own = {key for key, node in nodes.items() if domain in node["tags"]}
    shared = {key for key, node in nodes.items() if node["fqn"][1] == "common"}
    tests = {child for key in own | shared for child in manifest["child_map"][key] if child[:5] == "test."}
    needed = {parent for key in own | tests for parent in manifest["parent_map"][key] if parent in nodes}
    assert own and sorted(needed - own - shared) == []

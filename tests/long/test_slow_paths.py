import shutil

from support import build, published, run_cli, run_dbt
from support.releases import assert_plain_dbt_gives_the_same

from monosashi.core.paths import EXAMPLES, OutputFolder


def test_a_model_that_cannot_be_loaded_is_explained(tmp_path):
    (empty := tmp_path / "model").mkdir()
    result = run_cli("build", "--out", tmp_path / "out", "--model", empty)
    assert result.returncode == 3
    assert result.stderr.startswith(f"error: The model {empty} could not be loaded")
    assert len(result.stderr.splitlines()) == 1
    assert not (tmp_path / "out" / "current").exists()


def test_the_empty_tables_of_claims_are_those_that_dbt_makes(tmp_path):
    """tests/build/test_builds.py shows it for the other domains."""
    shutil.copytree(EXAMPLES / "location", tmp_path / "data/location")
    build(tmp_path / "data", "--out", out := tmp_path / "out")
    assert "int_claims__" not in (OutputFolder(out).dbt_target / "run_results.json").read_text()
    assert published(out).value("select count(*) from location.reports")
    assert_plain_dbt_gives_the_same(out)


def test_dbt_documents_the_project(examples_out, tmp_path):
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)
    run_dbt(out, "docs", "generate")
    assert "model.monosashi.member_scores" in (out / "work/target/catalog.json").read_text()

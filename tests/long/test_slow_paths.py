import shutil

from support import run_cli, run_dbt


def test_a_model_that_cannot_be_loaded_is_explained(tmp_path):
    (empty := tmp_path / "model").mkdir()
    result = run_cli("build", "--out", tmp_path / "out", "--model", empty)
    assert result.returncode == 3
    assert result.stderr.startswith(f"error: The model {empty} could not be loaded")
    assert len(result.stderr.splitlines()) == 1
    assert not (tmp_path / "out" / "current").exists()


def test_dbt_documents_the_project(examples_out, tmp_path):
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)
    run_dbt(out, "docs", "generate")
    assert "model.monosashi.member_scores" in (out / "work/target/catalog.json").read_text()

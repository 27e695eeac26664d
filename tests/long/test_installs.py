"""Whole installs, each into a new environment with its own dependencies."""

import os
import shutil
import sys
from importlib.metadata import version

import pytest
from support import published
from support.installs import contents, new_environment, run, wheel_from_sdist

from monosashi.core.paths import EXAMPLES, PROJECT


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_whole_install(source, tmp_path):
    python, packages = new_environment(tmp_path / "env")
    package = wheel_from_sdist(tmp_path) if source == "wheel" else f"git+{PROJECT.as_uri()}"
    torch = f"torch=={version('torch').partition('+')[0]}"  # as the Makefile pins it
    run(sys.executable, "-m", "pip", "--python", python, "install", torch, package, cwd=tmp_path)
    before = contents(packages / "monosashi")
    path = {"PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}"}

    run("monosashi", "build", cwd=tmp_path, env=path)
    assert published(tmp_path / "warehouse").value("select count(*) from parliament.member_scores") > 0

    run("monosashi", "init", "私の data", cwd=tmp_path, env=path)
    shutil.copy(EXAMPLES / "claims/untagged.jsonl", tmp_path / "私の data/claims")
    run("monosashi", "build", "私の data", "--out", "mine", cwd=tmp_path, env=path)
    counts = "select (select count(*) from claims.cases), (select count(*) from debate.debates)"
    assert published(tmp_path / "mine").rows(counts) == [(3, 0)]

    advice = run("monosashi", "load", "私の data", "--out", "plain", cwd=tmp_path, env=path)
    dbt = advice.partition("Now run: ")[2].strip()
    assert "ERROR=0" in run("sh", "-c", f"{dbt} --select +tag:claims", cwd=tmp_path, env=path)
    assert contents(packages / "monosashi") == before

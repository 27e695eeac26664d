"""`lint-imports` fails once a forbidden import is added to a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from monosashi.core.paths import PACKAGE, PROJECT


@pytest.fixture
def lint_with(tmp_path):
    """Runs it with `module` importing `imported`."""
    copy = shutil.copytree(PACKAGE, tmp_path / "monosashi", ignore=shutil.ignore_patterns("__pycache__"))

    def lint(module, imported):
        (copy / f"{module.replace('.', '/')}.py").write_text(f"import monosashi.{imported}\n")
        command = [Path(sys.executable).with_name("lint-imports"), "--config", PROJECT / "pyproject.toml"]
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "COLUMNS": "200"}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return lint


def test_a_downward_import_passes(lint_with):
    result = lint_with("tools.added", "core.paths")
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("module", "imported", "contract"),
    [
        ("core.added", "tools.query", "Imports go down the layers"),
        ("domains.claims.readers.added", "domains.debate.readers", "Domains do not import each other"),
        ("domains.claims.readers.added", "domains.claims.present", "presenting stand apart"),
    ],
)
def test_a_forbidden_import_is_named(lint_with, module, imported, contract):
    result = lint_with(module, imported)
    assert result.returncode == 1
    assert f"{contract} BROKEN" in result.stdout
    assert f"monosashi.{module} -> monosashi.{imported}" in result.stdout

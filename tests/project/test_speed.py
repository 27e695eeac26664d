"""Which tests `make test-fast` takes, and what happens to one of them that starts dbt."""

import pytest

from monosashi.core.paths import PROJECT

TESTS = """
import subprocess, sys
import pytest

def start(library):
    return subprocess.run([sys.executable, "-c", f"import {library}"]).returncode

@pytest.fixture
def examples_out():
    pass

@pytest.fixture
def copy(examples_out):
    pass

@pytest.fixture(scope="module")
def own_run():
    start("dbt")

def test_on_a_shared_build(copy):
    assert start("dbt") == 0

@pytest.mark.slow
def test_marked():
    assert start("dbt") == 0

def test_dbt_in_a_fixture(own_run):
    pass

def test_ray():
    start("ray")

def test_fast():
    assert start("json") == 0
"""


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PROJECT / "python"))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makeconftest((PROJECT / "tests/support/speed.py").read_text(encoding="utf-8"))
    pytester.makeini("[pytest]\nmarkers =\n    slow\n    xdist_group")
    pytester.makepyfile(test_some=TESTS)
    return lambda selection: pytester.runpytest_subprocess("-m", selection, "-rE")


def test_a_fast_test_that_starts_dbt_or_ray_fails(run):
    result = run("not slow")
    result.assert_outcomes(passed=3, errors=2, deselected=2)
    result.stdout.fnmatch_lines(
        ["*of test_dbt_in_a_fixture*", "*starts dbt*", "*of test_ray*", "*starts ray*"]
    )


def test_a_test_is_slow_by_its_fixtures_or_its_mark(run):
    run("slow").assert_outcomes(passed=2, deselected=3)

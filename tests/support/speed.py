"""A pytest plugin that marks the slow tests, keeps the others fast, and deals them all out to the workers.

A test is slow if it needs dbt, a browser or Ray. `make test-fast` runs the others.
"""

import os
import tempfile
from pathlib import Path

import pytest

from monosashi.core.paths import PROJECT

SLOW_FIXTURES = {"examples_out", "scenarios", "real", "installed", "browser"}
_SLOW_LIBRARIES = ("dbt", "ray")
_STAND_IN = """
import pathlib
pathlib.Path(__file__).with_name("started").write_text(__name__)
raise ImportError(f"A fast test must not start {__name__}.")
"""
_STAND_INS = pytest.StashKey[Path]()


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    config.stash[_STAND_INS] = Path(folder.name)
    for library in _SLOW_LIBRARIES:
        Path(folder.name, f"{library}.py").write_text(_STAND_IN)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The slow tests come first, so that the workers finish together."""
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.path.is_relative_to(PROJECT / "tests/long"):
            item.add_marker(pytest.mark.slow)
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    items.sort(key=lambda item: (not _is_slow(item), "scenarios" not in item.fixturenames))


def _is_slow(item):
    return item.get_closest_marker("slow") is not None


def _group(item):
    """Tests that share a costly fixture go to one worker."""
    for fixture in ("real", "scenarios", "installed"):
        if fixture in item.fixturenames:
            return fixture
    shared_by = item.path.parent if item.path.with_name("conftest.py").exists() else item.path
    return "-".join([*shared_by.parts[-2:], "slow" if _is_slow(item) else "fast"])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """The child processes of a fast test and of its fixtures find stand-ins for the slow libraries."""
    with pytest.MonkeyPatch.context() as patch:
        if not _is_slow(item):
            patch.setenv("PYTHONPATH", str(item.config.stash[_STAND_INS]), prepend=os.pathsep)
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """Also fails a test that expected its command to fail, and so took no notice."""
    try:
        return (yield)
    finally:
        started = item.config.stash[_STAND_INS] / "started"
        if started.exists():
            library = started.read_text()
            started.unlink()
            pytest.fail(f"This test starts {library}. Use a shared build, or mark it slow.", pytrace=False)

"""A build takes most of a minute, so each of these runs once and is shared."""

import pytest
from support import SHARED_DATA, build, landed, published, write_files


@pytest.fixture
def land_files(tmp_path_factory):
    """Lands {name: content} as a data folder."""
    return lambda files: landed(write_files(tmp_path_factory.mktemp("data"), files))


@pytest.fixture(scope="session")
def examples_out(tmp_path_factory):
    out = tmp_path_factory.mktemp("examples")
    build("--out", out)
    return out


@pytest.fixture(scope="session")
def examples(examples_out):
    return published(examples_out)


@pytest.fixture(scope="session")
def real(tmp_path_factory):
    out = tmp_path_factory.mktemp("real")
    build(SHARED_DATA / "real", "--out", out)
    return published(out)


@pytest.fixture(scope="session")
def real_and_history(tmp_path_factory):
    """For tests/long/ only."""
    out = tmp_path_factory.mktemp("history")
    build(SHARED_DATA / "real", SHARED_DATA / "history", "--out", out)
    return published(out)

"""The wheel, built from the sdist. tests/long/ installs it with its dependencies."""

import sys
import sysconfig

import pytest
from support import published
from support.installs import contents, new_environment, run, wheel_from_sdist, without_network

from monosashi.core.paths import PROJECT
from monosashi.core.settings import DEFAULT_MODEL


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment that borrows this one's libraries, but not its editable install."""
    folder = tmp_path_factory.mktemp("wheel")
    python, packages = new_environment(folder / "新しい env")
    wheel = wheel_from_sdist(folder)
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        wheel,
        cwd=folder,
    )
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return python.with_name("monosashi"), packages / "monosashi"


def test_it_builds_elsewhere_offline_and_leaves_itself_alone(installed, examples, tmp_path):
    command, package = installed
    offline, attempts = without_network(tmp_path)
    before = contents(package)
    run(command, "build", cwd=tmp_path, env=offline)
    assert contents(package) == before
    assert attempts.read_text() == ""
    for query in ("select digest from quality.release", "from claims.cases order by all"):
        assert published(tmp_path / "warehouse").rows(query) == examples.rows(query)


def test_it_holds_every_file_of_the_package_and_the_project(installed):
    def names(folder):
        files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
        return {path.relative_to(folder) for path in files}

    _, package = installed
    assert names(PROJECT / "python/monosashi") <= names(package)
    for part in ("examples", "expectations", "macros", "models", "seeds", "tests/dbt"):
        assert names(PROJECT / part) == names(package / "project" / part)


def test_without_model_and_network_it_asks_once_and_says_how_to_supply_one(installed, tmp_path):
    command, _ = installed
    offline, attempts = without_network(tmp_path)
    script = f"""
import sys
from monosashi.text.vectors.model import MonosashiError, language_model
try:
    language_model({DEFAULT_MODEL!r}).revision
except MonosashiError as error:
    print(error, "torch" in sys.modules)
"""
    no_model = {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "0"}
    said = run(command.with_name("python"), "-c", script, cwd=tmp_path, env=offline | no_model)
    assert said.endswith("copy the model to this machine and pass --model FOLDER. False\n")
    assert 1 <= len(attempts.read_text().splitlines()) <= 3

"""The wheel, built from the sdist.

It runs a whole build in tests/build/test_upgrade.py. tests/long/ installs it with its dependencies.
"""

import json

from support.installs import run, without_network

from monosashi.core.paths import PROJECT
from monosashi.core.settings import DEFAULT_MODEL


def test_its_code_and_examples_are_those_of_the_checkout(installed, examples, tmp_path):
    command, _ = installed
    script = """
import json
from monosashi.core.fingerprints import code_fingerprint
from monosashi.core.paths import EXAMPLES
from monosashi.ingest.files import find_files
files = {file.path: file.sha256() for file in find_files([EXAMPLES])[EXAMPLES]}
print(json.dumps([code_fingerprint(), files]))
"""
    code, files = json.loads(run(command.with_name("python"), "-c", script, cwd=tmp_path))
    assert code == examples.value("select code_digest from quality.release")
    read = dict(examples.rows("select path, sha256 from quality.files where sha256 is not null"))
    assert read and read.items() <= files.items()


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

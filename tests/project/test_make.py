"""What `make` installs, and with which Python. Stand-ins for Python, pip and uv note how they are called."""

import re
import shutil
import subprocess
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from monosashi.core.paths import PROJECT

INDEX = "http://127.0.0.1:9/cpu"
PYTHON = """#!/bin/sh
case "$*" in
*version_info*) echo VERSION ;;
*torch*) cat "${0%/*}/torch" ;;
"-m venv --clear "*) rm -rf "$4"; mkdir -p "$4/bin"; touch "$4/pyvenv.cfg"
    cp "$0" "$4/bin/python"; cp "$HOME/pip" "$4/bin/pip"; cp "$HOME/pip" "$4/bin/uv" ;;
esac
"""
PIP = """#!/bin/sh
case "$*" in
*+cpu*--index-url*) source=pytorch ;;
*+cpu*) source=mirror ;;
*torch=*) source=ordinary ;;
*) exit 0 ;;
esac
echo $source >> "$HOME/asked"
case "$SOURCES" in *$source*) echo "2.13.0+$source" > "${0%/*}/torch" ;; *) exit 1 ;; esac
"""


class Machine:
    def __init__(self, home):
        self.home, self.venv = home, home / "venv"
        (home / "bin").mkdir()
        for name in ("make", "sh", "cat", "cp", "ls", "mkdir", "rm", "touch"):
            (home / "bin" / name).symlink_to(shutil.which(name))
        self._program("pip", PIP)

    def _program(self, name, text):
        (self.home / name).write_text(text)
        (self.home / name).chmod(0o755)

    def add_python(self, name, version):
        self._program(f"bin/{name}", PYTHON.replace("VERSION", version))

    def make(self, *arguments, system="Linux", sources="pytorch ordinary", status=0):
        self._program("bin/uname", f"#!/bin/sh\necho {system}")
        result = subprocess.run(
            ["make", f"{self.venv}/.installed", f"VENV={self.venv}", f"TORCH_INDEX={INDEX}", *arguments],
            cwd=PROJECT,
            env={"PATH": str(self.home / "bin"), "HOME": str(self.home), "SOURCES": sources},
            capture_output=True,
            text=True,
        )
        assert result.returncode == status, result.stderr
        return result.stderr

    @property
    def version(self):
        return re.search(r"3\.\d+", (self.venv / "bin/python").read_text())[0]

    @property
    def asked(self):
        return (self.home / "asked").read_text().split()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize("version", [f"3.{minor}" for minor in range(9, 16)])
def test_make_takes_the_pythons_that_the_package_admits(machine, version):
    admitted = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["requires-python"]
    machine.add_python("python3", version)
    if version in SpecifierSet(admitted):
        machine.make()
        assert machine.version == version
    else:
        assert "Install Python 3.11, 3.12 or 3.13" in machine.make(status=2)
        assert not machine.venv.exists()


def test_a_python_that_works_is_found_and_the_users_choice_wins(machine):
    for name, version in {"python3": "3.14", "python3.11": "", "python3.12": "3.12", "own": "3.13"}.items():
        machine.add_python(name, version)
    machine.make()
    assert machine.version == "3.12"
    machine.make("PYTHON=own")
    machine.make()
    assert "PYTHON=python3" in machine.make("PYTHON=python3", status=2)
    assert machine.version == "3.13"


def test_an_environment_of_a_wrong_python_is_made_again_only_if_make_set_it_up(machine):
    machine.add_python("python3", "3.12")
    machine.make()
    wrong = PYTHON.replace("VERSION", "3.14")
    (machine.venv / "bin/python").write_text(wrong)
    (machine.venv / ".made").unlink()  # the first release left .installed alone
    machine.make()
    assert machine.version == "3.12"
    (machine.venv / "bin/python").write_text(wrong)
    for name in (".made", ".installed"):
        (machine.venv / name).unlink()
    assert "Delete it" in machine.make(status=2)
    assert machine.version == "3.14"


@pytest.mark.parametrize(
    ("system", "sources", "asked", "is_warned"),
    [
        ("Linux", "mirror pytorch ordinary", ["mirror"], False),
        ("Linux", "pytorch ordinary", ["mirror", "pytorch"], False),
        ("Linux", "ordinary", ["mirror", "pytorch", "ordinary"], True),
        ("Darwin", "pytorch ordinary", ["ordinary"], False),
    ],
)
def test_cuda_comes_only_if_no_source_has_the_cpu_build(machine, system, sources, asked, is_warned):
    machine.add_python("python3", "3.11")
    messages = machine.make(system=system, sources=sources)
    assert (machine.asked, "CUDA" in messages) == (asked, is_warned)


def test_the_gpu_build_outlasts_a_later_install(machine):
    machine.add_python("python3", "3.11")
    machine.make("gpu")
    (machine.venv / ".installed").unlink()
    machine.make()
    assert machine.asked == ["mirror", "pytorch", "ordinary"]

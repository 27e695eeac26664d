"""Monosashi as an installed package, and what shows that it writes nothing into itself and stays offline."""

import hashlib
import os
import subprocess
import sys
import sysconfig
import venv

from monosashi.core.paths import PROJECT

_NO_NETWORK = """
import os, sys

def refuse(event, arguments):
    is_lookup = event in ("socket.getaddrinfo", "socket.gethostbyname")
    if is_lookup or (event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple)):
        with open(os.environ["NETWORK_LOG"], "a") as log:
            print(event, arguments, file=log)
        raise OSError(101, "Network is unreachable")

sys.addaudithook(refuse)
"""


def run(*command, cwd, env=None):
    """With nothing of this checkout on the import path."""
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "MONOSASHI_OUT")
    }
    result = subprocess.run(
        list(map(str, command)), cwd=cwd, env=inherited | (env or {}), capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def wheel_from_sdist(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, PROJECT, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    return wheel


def new_environment(folder):
    """Its interpreter, and its site-packages."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/python*/site-packages")
    return folder / "bin/python", packages


def install_wheel(folder):
    """Its command and its package, in an environment that borrows this one's libraries only."""
    python, packages = new_environment(folder / "新しい env")
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--no-deps", "--no-index", wheel_from_sdist(folder), cwd=folder)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return python.with_name("monosashi"), packages / "monosashi"


def without_network(folder):
    """An environment in which Python refuses each attempt before it is made, and the log of those."""
    (folder / "offline").mkdir()
    (folder / "offline/sitecustomize.py").write_text(_NO_NETWORK)
    (log := folder / "network.log").touch()
    return {"PYTHONPATH": str(folder / "offline"), "NETWORK_LOG": str(log)}, log


def contents(folder):
    return {path: path.is_file() and hashlib.sha256(path.read_bytes()).digest() for path in folder.rglob("*")}

"""Runs a Superset that is installed in an environment of its own, for this machine's users only."""

import os
import secrets
import socket
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from monosashi.core.ownership import NotOursError, refuse_inside_release
from monosashi.errors import MonosashiError, UsageError
from monosashi.tools.dashboard.bundle import SLUG

_LOOPBACK = "127.0.0.1"
_INSIDE = Path(__file__).with_name("superset")
"""The files that Superset's own Python runs."""
_MARKER = ".monosashi-superset"
_THEIR_SETTINGS = ("SUPERSET", "FLASK", "GUNICORN", "PYTHONPATH", "PYTHONHOME")
"""Variables that begin so belong to the user's other programs, and could name another Superset's database."""


class Server:
    def __init__(self, environment: Path, home: Path, port: int) -> None:
        """Raises at once if Superset is missing or the port is taken."""
        self._programs, self._home = environment.absolute() / "bin", home.absolute()
        if not (self._programs / "superset").is_file():
            raise UsageError(
                f"{environment} holds no Superset. Install it as docs/guides/metrics.md says, or name its "
                "environment with --superset."
            )
        try:
            self._socket = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            raise UsageError(
                f"Port {port} cannot be used: {os.strerror(error.errno or 0)}. Stop the dashboard that runs "
                "there, or give another --port."
            ) from error

    def serve(self, bundle: bytes, say: Callable[[str], None]) -> NoReturn:
        """Imports the bundle, and then becomes the web server, so that no process is left behind."""
        self._claim_home()
        password, log = self._secret("password"), self._home / "superset.log"
        variables = {
            **{name: value for name, value in os.environ.items() if not name.startswith(_THEIR_SETTINGS)},
            "SUPERSET_HOME": str(self._home),
            "SUPERSET_CONFIG_PATH": str(_INSIDE / "config.py"),
            "SUPERSET_SECRET_KEY": self._secret("secret_key").read_text().strip(),
        }
        python = [str(self._programs / "python"), "-I"]
        os.chdir(self._home)
        say("Importing into Superset. The first time takes about a minute.")
        with log.open("ab") as stream:
            setup = [*python, str(_INSIDE / "prepare.py"), str(password)]
            if subprocess.run(setup, input=bundle, env=variables, stdout=stream, stderr=stream).returncode:
                cause = log.read_text(errors="replace").strip().rpartition("\n")[2]
                raise MonosashiError(f"Superset could not import the dashboard: {cause} The log is {log}.")
            say(f"Dashboard: http://{_LOOPBACK}:{self._socket.getsockname()[1]}/superset/dashboard/{SLUG}/")
            say(f"Sign in as admin, with the password in {password}. Ctrl-C stops it.")
            for standard in (1, 2):
                os.dup2(stream.fileno(), standard)
        self._socket.set_inheritable(True)
        options = [
            f"--bind=fd://{self._socket.fileno()}",
            "--threads=8",
            "--timeout=120",
            "--no-control-socket",
        ]
        os.execve(python[0], [*python, "-m", "gunicorn", *options, "superset.app:create_app()"], variables)

    def _claim_home(self) -> None:
        refuse_inside_release(self._home)
        if not (self._home / _MARKER).exists():
            if self._home.exists() and (not self._home.is_dir() or any(self._home.iterdir())):
                raise NotOursError(self._home)
            self._home.mkdir(exist_ok=True)
            (self._home / _MARKER).touch()
        self._home.chmod(0o700)

    def _secret(self, name: str) -> Path:
        """A file that only the user can read. It is filled at random unless it holds something."""
        path = self._home / name
        path.touch(0o600)
        if not path.read_text().strip():
            path.write_text(f"{secrets.token_urlsafe(32)}\n")
        return path

"""Runs `dbt build` in a child process, because dbt keeps DuckDB's lock. child.py is the other end."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from tqdm import tqdm

from monosashi.build.checks.expectations import Check
from monosashi.build.dbt.graph import Graph, saved_graph
from monosashi.build.dbt.project import OURS, Project
from monosashi.build.variables import inherited_environment
from monosashi.core.paths import PROJECT, OutputFolder, cache_folder
from monosashi.errors import MonosashiError

IS_CHILD = "MONOSASHI_IS_CHILD"
"""Set for a dbt whose parent holds the output folder and has landed the data."""

_RELATIVE_PATHS = {"PYTHONPATH", "HF_HOME", "HF_HUB_CACHE", "SENTENCE_TRANSFORMERS_HOME", "TMPDIR"}
"""Settings that may be relative to the user's directory, which is not dbt's."""


def dbt_command(
    out: OutputFolder, arguments: Sequence[str], project: Project = OURS
) -> tuple[list[str], dict[str, str]]:
    """The command line and environment that point dbt at `out` and write nothing into the project."""
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments]
    return command, {
        **inherited_environment(),
        "MONOSASHI_OUT": str(out.root.resolve()),
        "DBT_PROJECT_DIR": str(project.root),
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_TARGET_PATH": str(out.dbt_target.resolve()),
        "DBT_LOG_PATH": str(out.dbt_logs.resolve()),
        "DBT_LOG_LEVEL_FILE": "info",  # at debug, writing the log takes a tenth of a small build
        "DBT_LOG_FORMAT_FILE": "text",
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "PYTHONSAFEPATH": "1",
        "PYTHONUTF8": "1",
    }


class DbtProcess:
    """Starts dbt at once, so that it imports and parses on another core until `build` is called."""

    def __init__(self, out: OutputFolder, project: Project, will_embed: bool = False) -> None:
        self._out = out
        self._log = f"The log is {out.dbt_logs / 'dbt.log'}."
        _, environment = dbt_command(out, [], project)
        # dbt reuses a parse only with the same profile, so the database's path must not name the folder.
        environment |= {"MONOSASHI_OUT": ".", "MONOSASHI_CACHE": str(cache_folder().resolve())}
        for name in _RELATIVE_PATHS & environment.keys():
            parts = environment[name].split(os.pathsep)
            environment[name] = os.pathsep.join(str(Path(part).expanduser().absolute()) for part in parts)
        self._child = subprocess.Popen(
            [sys.executable, "-m", "monosashi.build.dbt.child", *(["--will-embed"] if will_embed else [])],
            cwd=out.root,
            env={**environment, "DBT_LOG_LEVEL": "none", IS_CHILD: "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            process_group=0,  # with its workers, so that they can all be ended together
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError, PermissionError):  # all of it has ended already
            os.killpg(self._child.pid, signal.SIGKILL)
        with suppress(BrokenPipeError):
            self._child.__exit__(None, None, None)

    def graph(self) -> Graph:
        """Waits until dbt has parsed the project. Its manifest is written by `build`."""
        assert self._child.stdout
        self._check(json.loads(self._child.stdout.readline() or "{}"), "parsed")
        return saved_graph(self._out.dbt_target)

    def build(self, selection: Sequence[str] | None) -> list[Check]:
        """Builds what dbt's arguments select, or with None nothing, and returns the failed data tests.

        Unit tests are left out.
        """
        results_file = self._out.dbt_target / "run_results.json"
        if selection is None:
            self._check(self._follow(selection), "success")
            return []
        results_file.unlink(missing_ok=True)
        ending = self._check(self._follow(selection), "success")
        results = json.loads(results_file.read_bytes())["results"]
        for result in results:
            if result["status"] == "error":
                raise MonosashiError(_explain(result, self._log))
        failed = [_failed_test(result) for result in results if result["status"] == "fail"]
        if not ending["success"] and not failed:
            raise MonosashiError(f"dbt did not finish. {self._log}")
        return failed

    def _check(self, answer: dict[str, Any], expected: str) -> dict[str, Any]:
        if expected not in answer:
            cause = " ".join((answer.get("error") or f"Its status was {self._child.wait()}.").split())
            raise MonosashiError(f"dbt stopped. {cause} {self._log}")
        return answer

    def _follow(self, selection: Sequence[str] | None) -> dict[str, Any]:
        """Shows dbt's progress, and returns its last answer once it has let go of the database."""
        assert self._child.stdin and self._child.stdout
        with suppress(BrokenPipeError):  # it has ended, which its answers show
            print(json.dumps(selection), file=self._child.stdin, flush=True)
        answer: dict[str, Any] = {}
        with tqdm(desc="dbt", unit="step", disable=None, leave=False) as progress:
            for line in self._child.stdout:
                answer = json.loads(line)
                if "started" not in answer:
                    break
                progress.total = answer["total"]
                progress.set_postfix_str(answer["started"][:40], refresh=False)
                progress.update()
        self._child.wait()
        return answer


def _explain(result: dict[str, Any], log: str) -> str:
    """The message for a model that failed. An error of our own is taken out of its traceback."""
    if own := re.findall(r"monosashi\.errors\.\w+: (.+)", result["message"]):
        return str(own[-1])
    lines = [line.strip() for line in result["message"].splitlines() if line.strip()]
    cause = lines[-1] if "Traceback" in result["message"] else " ".join(lines[1:3])
    return f"dbt could not run {result['unique_id'].split('.')[2]}: {cause} {log}"


def _failed_test(result: dict[str, Any]) -> Check:
    name = result["unique_id"].split(".")[2]
    detail = f"{result['failures']} row(s) break a key or an accounting identity."
    return Check("dbt", "dbt", name, None, "failed", result["failures"], detail)

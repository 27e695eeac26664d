"""Runs `dbt build` in a child process, because dbt keeps DuckDB's lock and changes directory."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from monosashi.contracts import Check
from monosashi.errors import MonosashiError
from monosashi.paths import PROJECT, OutputFolder


@dataclass(frozen=True)
class Mart:
    schema: str
    name: str
    description: str
    columns: dict[str, str]
    """Each column's description."""


def dbt_command(out: OutputFolder, arguments: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The command line and environment that point dbt at `out` and write nothing into the project."""
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments]
    # A user's DBT_* settings belong to their other projects.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    return command, {
        **inherited,
        "MONOSASHI_OUT": str(out.root.resolve()),
        "DBT_PROJECT_DIR": str(PROJECT),
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_TARGET_PATH": str(out.dbt_target.resolve()),
        "DBT_LOG_PATH": str(out.dbt_logs.resolve()),
        "DBT_LOG_LEVEL_FILE": "info",  # at debug, writing the log takes a tenth of a small build
        "DBT_LOG_FORMAT_FILE": "text",
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "PYTHONSAFEPATH": "1",
        "PYTHONUTF8": "1",
    }


def dbt_build(out: OutputFolder) -> list[Check]:
    """Builds every model and returns the data tests that failed. Unit tests are left to `make test`."""
    results_file = out.dbt_target / "run_results.json"
    results_file.unlink(missing_ok=True)
    arguments = ["build", "--exclude-resource-type", "unit_test", "--log-format", "json"]
    command, environment = dbt_command(out, arguments)
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as child:
        assert child.stdout is not None
        last_error = _follow(child.stdout)
    log = f"The log is {out.dbt_logs / 'dbt.log'}."
    results = json.loads(results_file.read_bytes())["results"] if results_file.exists() else []
    for result in results:
        if result["status"] == "error":
            raise MonosashiError(_explain(result, log))
    failed = [_failed_test(result) for result in results if result["status"] == "fail"]
    if child.returncode and not failed:
        raise MonosashiError(f"dbt stopped with status {child.returncode}. {last_error} {log}")
    return failed


def marts(out: OutputFolder) -> list[Mart]:
    """The models to publish, as the last dbt run parsed them."""
    nodes = json.loads((out.dbt_target / "manifest.json").read_bytes())["nodes"].values()
    return [
        Mart(
            node["schema"],
            node["alias"],
            node["description"].strip(),
            {name: column["description"].strip() for name, column in node["columns"].items()},
        )
        for node in nodes
        if node["resource_type"] == "model" and node["fqn"][1] == "marts"
    ]


def _follow(lines: Iterable[str]) -> str:
    """Shows dbt's progress, and returns the last error that it logged."""
    last_error = ""
    with tqdm(desc="dbt", unit="step", disable=None, leave=False) as progress:
        for line in lines:
            if not line.startswith('{"data"'):
                continue
            event = json.loads(line)
            if event["info"]["name"] == "LogStartLine":
                progress.total = event["data"]["total"]
                progress.set_postfix_str(event["data"]["node_info"]["node_name"][:40], refresh=False)
                progress.update()
            elif event["info"]["level"] == "error" and not event["info"]["name"].endswith("StackTrace"):
                last_error = " ".join(event["info"]["msg"].split())
    return last_error


def _explain(result: dict[str, Any], log: str) -> str:
    """Our own errors come back from a Python model inside a traceback."""
    if own := re.findall(r"monosashi\.errors\.\w+: (.+)", result["message"]):
        return str(own[-1])
    lines = [line.strip() for line in result["message"].splitlines() if line.strip()]
    cause = lines[-1] if "Traceback" in result["message"] else " ".join(lines[1:3])
    return f"dbt could not run {result['unique_id'].split('.')[2]}: {cause} {log}"


def _failed_test(result: dict[str, Any]) -> Check:
    name = result["unique_id"].split(".")[2]
    detail = f"{result['failures']} row(s) break a key or an accounting identity."
    return Check("dbt", "dbt", name, None, "failed", result["failures"], detail)

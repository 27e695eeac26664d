"""The dbt-duckdb plugin that profiles.yml names. With it, plain dbt lands the data and records what it built.

It gives DuckDB two functions, which the hooks in macros/shared/run_hooks.sql call.
"""

import atexit
import json
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.factory import get_adapter_by_type
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note
from dbt_common.exceptions import DbtRuntimeError

from monosashi.build import built
from monosashi.build.dbt.graph import Graph, graph_of, inputs_of
from monosashi.build.dbt.process import IS_CHILD
from monosashi.build.dbt.project import project_at, remember_project
from monosashi.build.gates import taken
from monosashi.build.idle import idle_domains, refuse_reading_idle
from monosashi.build.loading import land_for_dbt
from monosashi.build.variables import present_values, store_values
from monosashi.build.workspace import open_work
from monosashi.core.output import printable
from monosashi.core.paths import OutputFolder
from monosashi.core.sql import identifier
from monosashi.errors import MonosashiError

_LANDING_COMMANDS = ("build", "run", "seed", "snapshot")
_RESULTS = {
    **dict.fromkeys(("success", "pass", "warn"), built.BUILT),
    **dict.fromkeys(("error", "fail", "runtime error", "partial success"), built.FAILED),
}


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self._held = ExitStack()
        atexit.register(self._held.close)  # left to the interpreter's teardown, it prints a traceback
        self._graph: Graph = {}

    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        """Takes the output folder until dbt ends, and makes the working database for dbt to attach."""
        self._folder = OutputFolder(Path(creds.attach[0].path).parent.parent)
        # `monosashi build` runs dbt in another directory than the one that a team's models name files from.
        # `dbt debug`, with which `mf` starts, has a profile but no project.
        config["file_search_path"] = str(getattr(_adapter().config, "project_root", "."))
        if IS_CHILD not in os.environ:
            self._held.close()
            try:
                open_work(self._held.enter_context(taken(self._folder.root))).close()
            except MonosashiError as error:
                raise DbtRuntimeError(printable(str(error))) from None

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self._connection = conn
        conn.create_function("monosashi_begin", self._begin, ["varchar"], "varchar", side_effects=True)
        conn.create_function("monosashi_end", self._end, ["varchar"], "varchar", side_effects=True)

    def _begin(self, run_json: str) -> str:
        """Lands the data. Returns what is wrong with it, or an empty text."""
        run, adapter, lines = json.loads(run_json), _adapter(), list[str]()
        self._graph = {}
        try:
            project = project_at(Path(adapter.config.project_root))
            graph = graph_of(adapter.get_macro_resolver(), project.root)
            with self._work() as work:
                if run["command"] in _LANDING_COMMANDS and IS_CHILD not in os.environ:
                    remember_project(project, self._folder)
                    land_for_dbt(work, self._folder, project, run["allow_rejects"], lines.append)
                    store_values(work, present_values(inputs_of(graph), adapter.config.cli_vars))
                built.mark_outdated(work, graph)
                if inputs := built.landed_inputs(work):
                    refuse_reading_idle(graph, idle_domains(work, graph, inputs), run["selected"])
                # `dbt retry` does not say what it has selected, and may repeat a trial on finished tables.
                built.take_back(work, run["selected"] or (graph if run["is_trial"] else ()))
        except MonosashiError as error:
            return printable("\n".join([*lines, str(error)]))
        for line in lines:
            fire_event(Note(msg=printable(line)))
        if not run["is_trial"]:
            self._graph = graph
        return ""

    def _end(self, run_json: str) -> str:
        """Records the results, unless the data did not land or the run read only part of it."""
        run, nodes = json.loads(run_json), _adapter().get_macro_resolver().nodes
        results = {
            key: _RESULTS.get(status, built.NOT_RUN) for key, status in run["results"] if key in self._graph
        }
        if results:
            code = {key: getattr(nodes[key], "compiled_code", None) for key in results}
            with self._work() as work:
                built.record_results(work, self._graph, results, code, run["invocation"])
        return ""

    def _work(self) -> duckdb.DuckDBPyConnection:
        """A connection of its own, whose transactions are apart from dbt's."""
        return self._connection.cursor().execute(f"use {identifier(self._folder.work_database.stem)}")


def _adapter() -> Any:
    return get_adapter_by_type("duckdb")  # type: ignore[no-untyped-call]

"""The process that dbt runs in. It parses the project while its parent still reads files, then builds.

It takes one line on its standard input, the selection of what to build, and answers in lines of JSON.
"""

import gc
import json
import os
import signal
import sys
from concurrent.futures import Future
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any, TextIO

from monosashi import domains
from monosashi.build.dbt.graph import graph_of, save_graph
from monosashi.build.dbt.parse_cache import keep_parse, restore_parse
from monosashi.build.dbt.project import Project


def main() -> None:
    # What a model or a library prints must not get between the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    order: Future[list[str] | None] = Future()
    Thread(target=_listen, args=(order,), daemon=True).start()
    # dbt makes millions of long-lived objects, and the collector would walk them again and again.
    gc.set_threshold(200_000, 50, 1000)
    from dbt.cli.main import dbtRunner

    target, project = Path(os.environ["DBT_TARGET_PATH"]), Project(Path(os.environ["DBT_PROJECT_DIR"]))
    was_parsed = restore_parse(target, project)
    parsed = dbtRunner().invoke(["parse", "--no-write-json"])
    if not parsed.success:
        _answer(answers, error=str(parsed.exception))
        return
    if not was_parsed:
        keep_parse(target, project)
    manifest: Any = parsed.result
    save_graph(graph_of(manifest, project.root), target)
    _answer(answers, parsed=True)
    # A core is idle for these seconds now, and the plugin's hooks need both.
    domains.readers()
    import_module("pandas")
    if "--will-embed" in sys.argv:
        # The first module sets the second's environment variables.
        import_module("monosashi.text.vectors.model")
        import_module("sentence_transformers")
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)

    def follow(event: Any) -> None:
        if event.info.name == "LogStartLine":
            _answer(answers, started=event.data.node_info.node_name, total=event.data.total)

    if (selection := order.result()) is None:
        manifest.write(str(target / "manifest.json"))
        _answer(answers, success=True)
        return
    arguments = ["build", "--exclude-resource-type", "unit_test", *selection]
    built = dbtRunner(manifest, [follow]).invoke(arguments)
    if built.exception:
        _answer(answers, error=str(built.exception))
    else:
        _answer(answers, success=built.success)


def _listen(order: Future[list[str] | None]) -> None:
    """Receives the parent's selection, and kills this process group once the parent is gone.

    Otherwise a dbt left behind by a killed build would keep the database locked.
    """
    # Unbuffered: the lock of sys.stdin would stop the interpreter from ending.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as orders:
        for line in orders:
            order.set_result(json.loads(line))
    os.killpg(os.getpid(), signal.SIGKILL)


def _answer(answers: TextIO, **fields: object) -> None:
    answers.write(json.dumps(fields) + "\n")


if __name__ == "__main__":
    main()

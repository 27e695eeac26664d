"""The first half of a build: from the data folders to checked raw tables.

The readers are imported late: that takes a second, which a build with nothing to do should not spend.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from monosashi import domains
from monosashi.build import examples
from monosashi.build.checks.expectations import run_expectations
from monosashi.build.checks.passes import Passes
from monosashi.build.dbt.project import Project
from monosashi.build.gates import Say, gate, told
from monosashi.build.landed_files import changed_files, landed_files
from monosashi.build.outcome import Outcome, Timing
from monosashi.build.request import Request, store_request, stored_request
from monosashi.build.workspace import refuse_among_input
from monosashi.core.paths import EXAMPLES, OutputFolder, named_data
from monosashi.core.settings import Settings
from monosashi.text.ray.address import check_ray_address
from monosashi.text.vectors.vector_table import clear_private_texts

if TYPE_CHECKING:
    from monosashi.ingest.assignment import Files

_ALLOW_REJECTS = "--vars 'allow_rejects: true'"


def prepare(request: Request, out: Path, say: Say) -> None:
    """What comes before any file is read."""
    clear_private_texts(say)
    check_ray_address(request.settings.ray)
    refuse_among_input(out, request.data)


def assign(data: Sequence[Path]) -> "Files":
    from monosashi.ingest.assignment import assign_readers

    return assign_readers(data, domains.readers())


def land_files(work: duckdb.DuckDBPyConnection, files: "Files", request: Request) -> Outcome:
    """Reads the files into raw tables, in a transaction that the caller commits."""
    from monosashi.ingest.landing import land

    started = time.perf_counter()
    work.begin()
    land(work, files, domains.readers())
    store_request(work, request)
    outcome = Outcome.of_landing(work)
    outcome.timings.append(Timing.since("reading", started))
    return outcome


def check_input(work: duckdb.DuckDBPyConnection, outcome: Outcome, project: Project) -> None:
    with outcome.timing("input contracts"), Passes(work) as passes:
        outcome.add(run_expectations(work, "input", project.own_expectations, passes))


def land_for_dbt(
    work: duckdb.DuckDBPyConnection, folder: OutputFolder, project: Project, allow_rejects: bool, say: Say
) -> None:
    """Lands MONOSASHI_DATA, or else the folders that were landed here last, or else the examples.

    The language model stays the one that was chosen last. Leave to go on without rejects does not carry
    over to changed files.
    """
    last = stored_request(work)
    data = named_data() or (last.data if last else [EXAMPLES])
    if last and not named_data() and not all(map(Path.is_dir, data)):
        say(f"Keeping the raw tables as they are: {', '.join(map(str, data))} can no longer be read.")
        return
    if examples.are_examples(data):
        examples.refuse_replacing_other_data(folder)
        say(f"Building the fictional examples in {data[0]}. For your own data, set MONOSASHI_DATA.")
    if last and _is_landed(work, data):
        store_request(work, replace(last, data=data))
        say(f"The raw tables are up to date with {', '.join(map(str, data))}.")
        return
    request = Request(data, replace(last.settings if last else Settings(), allow_rejects=allow_rejects))
    prepare(request, folder.root, say)
    outcome = land_files(work, assign(data), request)
    with told(outcome, folder, say):
        check_input(work, outcome, project)
        gate(outcome, request.settings, folder, "built", _ALLOW_REJECTS)
        work.commit()


def _is_landed(work: duckdb.DuckDBPyConnection, data: Sequence[Path]) -> bool:
    from monosashi.ingest.landing import is_read_alike

    return is_read_alike(work) and not changed_files(landed_files(work), data)

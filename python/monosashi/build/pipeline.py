"""The steps of `check`, `load`, `build` and `publish`, in order. Each stops at the first gate that fails.

What a build with nothing to do does not need is imported late.
"""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from monosashi import domains
from monosashi.build import examples
from monosashi.build.dbt.graph import inputs_of
from monosashi.build.dbt.process import DbtProcess
from monosashi.build.dbt.project import Project, find_project, project_to_check, remember_project
from monosashi.build.gates import Say, gate, taken, told
from monosashi.build.landed_files import changed_files, landed_files
from monosashi.build.loading import assign, check_input, land_files, prepare
from monosashi.build.outcome import Outcome
from monosashi.build.request import Request, stored_request
from monosashi.build.run_files import check_junit, write_junit
from monosashi.build.up_to_date import has_present_variables, is_published_from, is_up_to_date
from monosashi.build.variables import present_values, store_values
from monosashi.build.workspace import connect, open_work
from monosashi.core.fingerprints import environment_fingerprint
from monosashi.core.paths import OutputFolder, named_data
from monosashi.core.settings import Settings
from monosashi.errors import DataError, UsageError
from monosashi.ingest.files import InputFile


def check(
    data: Sequence[Path],
    say: Say,
    junit: Path | None = None,
    as_folder: str | None = None,
    project_folder: Path | None = None,
    report: Callable[[Outcome, Iterable[InputFile]], None] | None = None,
) -> None:
    """Reads and checks the input in a database that is thrown away. `data` may hold single files.

    `report` is given what was found and the files, whether they pass or not.
    """
    from monosashi.ingest.assignment import assign_readers_with_files
    from monosashi.ingest.landing import land

    if junit:
        check_junit(junit)
    project = _announced(project_to_check(project_folder), say)
    files = assign_readers_with_files(data, domains.readers(), as_folder)
    for file, reader in files.items():
        if reader and file.location in data:
            say(f"reading: {file.path} as {reader.folder}")
    with tempfile.TemporaryDirectory() as scratch, connect(Path(scratch, "check.duckdb")) as connection:
        land(connection, files, domains.readers())
        outcome = Outcome.of_landing(connection)
        check_input(connection, outcome, project)
    for line in outcome.lines():
        say(line)
    if junit:
        for note in write_junit(outcome, junit):
            say(note)
    if report:
        report(outcome, files)
    if outcome.rejects or outcome.failed_checks:
        raise DataError("The data does not pass. Fix what is listed above.")
    if all(file.skip_reason for file in outcome.files):
        raise DataError("There is nothing to read: every file was skipped.")


def load(data: Sequence[Path], out: Path, settings: Settings, say: Say) -> None:
    """Lands the raw tables for dbt. With rejects, the earlier raw tables stay as they were."""
    request = Request(data, settings)
    prepare(request, out, say)
    project = find_project(None, OutputFolder(out))
    files = assign(data)
    with taken(out) as folder, open_work(folder) as work:
        outcome = land_files(work, files, request)
        with told(outcome, folder, say):
            gate(outcome, settings, folder, "loaded")
            work.commit()
    say(f"Loaded. Now run: {folder.plain_dbt_command(project.root)}")


def build(
    data: Sequence[Path],
    out: Path,
    settings: Settings,
    say: Say,
    full_refresh: bool = False,
    project_folder: Path | None = None,
    is_strict: bool = False,
) -> bool:
    """Loads, checks, runs dbt, checks again and publishes. Returns False if there was nothing to do."""
    request = Request(data, settings)
    prepare(request, out, say)
    project = _project(project_folder, out, say)
    is_of_examples = examples.are_examples(data)
    if is_of_examples:
        say(f"Building the fictional examples in {data[0]}. For your own data, name its folder.")
    if not full_refresh and OutputFolder(out).current.exists():
        with taken(out, is_of_examples) as folder:
            current = folder.current.resolve()
            if is_up_to_date(current, data, settings, project) and has_present_variables(current):
                with told(Outcome.of_release(folder.current), folder, say):
                    return False
    files = assign(data)
    is_first = full_refresh or not OutputFolder(out).work_database.exists()
    will_embed = is_first and any(reader and reader.is_embedded for reader in files.values())
    with (
        taken(out, is_of_examples) as folder,
        open_work(folder, full_refresh) as work,
        DbtProcess(folder, project, will_embed) as dbt,
    ):
        from monosashi.build.built import selection_of_unbuilt, stand_in_for_idle
        from monosashi.build.releasing import check_output, refuse_unbuilt, release

        outcome = land_files(work, files, request)
        with told(outcome, folder, say) as tell:
            check_input(work, outcome, project)
            gate(outcome, settings, folder, "published")
            work.commit()
            with outcome.timing("dbt"):
                graph = dbt.graph()
                remember_project(project, folder)
                store_values(work, present_values(inputs_of(graph)))
                stand_in_for_idle(work, graph)
                selection = selection_of_unbuilt(work, graph)
                work.close()  # dbt needs the lock
                outcome.checks += dbt.build(selection)
            gate(outcome, settings, folder, "published")
            with connect(folder.work_database) as derived:
                refuse_unbuilt(derived, graph, data)
                check_output(derived, outcome, request, folder, project, is_strict)
                tell()
                notes = release(derived, outcome, request, folder, project)
    for note in notes:
        say(note)
    return True


def publish(out: Path, say: Say, project_folder: Path | None = None, is_strict: bool = False) -> bool:
    """Checks what plain dbt has built, and publishes it. Returns False if it is published already."""
    from monosashi.build.built import stand_in_for_idle, work_fingerprint
    from monosashi.build.releasing import check_output, refuse_unbuilt, release

    nothing_built = UsageError(
        f"dbt has built nothing in {out}. Run `dbt build`, or name the folder with --out."
    )
    if not OutputFolder(out).work_database.exists():
        raise nothing_built
    project = _project(project_folder, out, say)
    with taken(out) as folder, open_work(folder) as work, DbtProcess(folder, project) as dbt:
        if not (landed := stored_request(work)):
            raise nothing_built
        request = replace(landed, data=named_data() or landed.data)
        if examples.are_examples(request.data):
            examples.refuse_replacing_other_data(folder)
        graph = dbt.graph()
        refuse_unbuilt(work, graph, request.data, changed_files(landed_files(work), request.data))
        current = folder.current.resolve()
        if is_published_from(current, work_fingerprint(work)) and is_up_to_date(
            current, request.data, request.settings, project
        ):
            return False
        dbt.build(None)
        stand_in_for_idle(work, graph)
        outcome = Outcome.of_landing(work)
        with told(outcome, folder, say) as tell:
            check_input(work, outcome, project)
            check_output(work, outcome, request, folder, project, is_strict)
            tell()
            notes = release(work, outcome, request, folder, project)
        remember_project(project, folder)
    for note in notes:
        say(note)
    return True


def _project(named: Path | None, out: Path, say: Say) -> Project:
    """Also takes the code's fingerprints, which are cached, before dbt reads it.

    Otherwise a file that is edited during the run would pass for a part of its release.
    """
    project = find_project(named, OutputFolder(out))
    _ = environment_fingerprint(), project.fingerprint
    return _announced(project, say)


def _announced(project: Project, say: Say) -> Project:
    if project.is_teams:
        say(f"With the team's dbt project {project.root}.")
    return project

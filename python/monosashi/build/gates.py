"""What the steps of a build share: taking the output folder, stopping at a failure, telling the user."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from monosashi.build import examples
from monosashi.build.checks.suites import RELEASE_STAGE
from monosashi.build.outcome import Outcome
from monosashi.build.publish import check_links
from monosashi.build.run_files import check_last_run, write_last_run
from monosashi.build.workspace import locked
from monosashi.core.paths import OutputFolder
from monosashi.core.settings import Settings
from monosashi.errors import DataError

Say = Callable[[str], None]


@contextmanager
def taken(out: Path, is_for_examples: bool = False) -> Iterator[OutputFolder]:
    """Locks the output folder, and raises if the run would destroy anything of the user's in it."""
    with locked(out) as folder:
        if is_for_examples:
            examples.refuse_replacing_other_data(folder)
        check_links(folder)
        check_last_run(folder)
        yield folder


def gate(
    outcome: Outcome, settings: Settings, folder: OutputFolder, verb: str, option: str = "--allow-rejects"
) -> None:
    """Raises unless the run may go on. `option` is how the user would allow rejects."""
    stopped = f"Nothing was {verb}; the details are in {folder.last_run}."
    if outcome.rejects and not settings.allow_rejects:
        raise DataError(f"{stopped} Fix the rejected records, or pass {option} to go on without them.")
    if {check.stage for check in outcome.failed_checks} == {RELEASE_STAGE}:
        raise DataError(f"{stopped} If you meant this change from the release before, leave out --strict.")
    if outcome.failed_checks:
        raise DataError(f"{stopped} Fix what the failed checks name.")
    if outcome.rejects and not any(file.records_accepted for file in outcome.files):
        raise DataError(f"{stopped} Every record was rejected.")


@contextmanager
def told(outcome: Outcome, folder: OutputFolder, say: Say) -> Iterator[Callable[[], None]]:
    """Prints the outcome and writes it to last_run/ when the block ends, even with an error.

    The function that it gives prints the outcome sooner.
    """

    @cache
    def tell() -> None:
        for line in outcome.lines():
            say(line)

    try:
        yield tell
    finally:
        tell()
        for note in write_last_run(outcome, folder):
            say(note)

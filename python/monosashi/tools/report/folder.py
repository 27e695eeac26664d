"""Replacing the report whole, and nothing but a report."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from monosashi.core.ownership import NotOursError, Record, Writer, files_in, refuse_inside_release, strangers

_NAMES_ONLY = ".monosashi-report"
"""An earlier version's list of its pages, which does not tell whether one was edited."""


@contextmanager
def replacing(folder: Path, say: Callable[[str], None] = print, mark: str = "") -> Iterator[Path]:
    """An empty folder to write into, which takes the place of `folder` only if nothing fails.

    `mark` keeps another kind of site from taking the report for its own.
    """
    refuse_inside_release(folder)
    _refuse_what_is_not_ours(folder, mark)
    with TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        draft = Path(scratch, "new")
        draft.mkdir()
        yield draft
        Record.inside(draft).add(files_in(draft), mark)
        _refuse_what_is_not_ours(folder, mark)
        writer = Writer(folder.parent)
        if (folder / _NAMES_ONLY).exists():
            writer.set_aside(folder)
        elif folder.exists():
            folder.rename(Path(scratch, "old"))
        draft.rename(folder)
    for note in writer.notes():
        say(note)


def _refuse_what_is_not_ours(folder: Path, mark: str) -> None:
    is_ours: Callable[[Path], bool] = partial(Record.inside(folder).holds, mark=mark)
    if not mark and (listed := folder / _NAMES_ONLY).is_file():
        pages = {folder / name for name in listed.read_text(encoding="utf-8").splitlines()}
        is_ours = {listed, *pages}.__contains__
    if found := strangers(folder, is_ours):
        raise NotOursError(found[0])

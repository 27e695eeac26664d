"""Input that lies where no reader looks: in a misnamed folder, or in none."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice
from pathlib import PurePosixPath

from monosashi.ingest import seeds
from monosashi.ingest.fields import folded
from monosashi.ingest.files import InputFile, UnreadableFileError, printable_path
from monosashi.ingest.reader import Reader, Record, SkippedFileError
from monosashi.ingest.single_files import recognised

_SIMILAR = 0.8
_WITHOUT_FIELD_NAMES = (".md", ".xml", ".html", ".htm", ".db")
_FILES_TRIED = 5
"""Of each folder that no reader takes. It may hold a whole other project."""


def misplaced(files: Mapping[InputFile, Reader | None], readers: Sequence[Reader]) -> Iterator[str]:
    """A sentence for each folder or file that was meant as input, with the folder that it belongs in.

    A folder is told by its name. It is told by its content only if the reader of that content has no
    file at all, so `archive/` may keep old input beside the folders in use.
    """
    idle = [reader for reader in readers if reader not in files.values()]
    known = {str(part) for reader in readers for part in _prefixes(PurePosixPath(reader.folder))}
    strays: dict[tuple[str, PurePosixPath], list[InputFile]] = {}
    for file in (file for file, reader in files.items() if reader is None):
        place = next((p for p in _prefixes(file.relative) if str(p).lower() not in known), file.relative)
        data_folder = file.path.removesuffix(printable_path(str(file.relative)))
        strays.setdefault((data_folder, place), []).append(file)
    for (data_folder, place), held in strays.items():
        name = f"{data_folder}{printable_path(str(place))}"
        if held[0].relative == place:
            if meant := _by_content(held, idle):
                yield f"{name} is not read there; move it into {meant}/."
        elif meant := _by_name(place, held, readers) or _by_content(held, idle):
            parent, _, child = meant.rpartition("/")
            is_parent = parent and any(file.relative.is_relative_to(place / child) for file in held)
            yield f"{name}/ is not read; did you mean {parent if is_parent else meant}/?"


def _prefixes(path: PurePosixPath) -> list[PurePosixPath]:
    return [*reversed(path.parents[:-1]), path]


def _by_name(folder: PurePosixPath, held: Sequence[InputFile], readers: Sequence[Reader]) -> str | None:
    """`feedbacks/`, `parliment/`, and `minutes/` outside `parliament/`; but not `claims_old/`."""
    typed, suffixes = folded(folder.name), {file.name.suffix for file in held}
    near = [
        meant
        for reader in readers
        if suffixes.intersection(reader.suffixes)
        for meant in _prefixes(PurePosixPath(reader.folder))
        if abs(len(typed) - len(meant.name)) <= 2
        and SequenceMatcher(None, typed, meant.name).ratio() >= _SIMILAR
    ]
    return str(min(near, key=lambda meant: meant.parent != folder.parent)) if near else None


def _by_content(held: Sequence[InputFile], readers: Sequence[Reader]) -> str | None:
    """The folder of the reader that a file seems to be for, if it finds a sound record at the start."""
    fitting = (file for file in held if any(file.name.suffix in reader.suffixes for reader in readers))
    for file in islice(fitting, _FILES_TRIED):
        able = [reader for reader in readers if file.name.suffix in reader.suffixes]
        if seeds.READER in able and file.name.stem in seeds.seeds():
            able = [seeds.READER]
        elif file.name.suffix not in _WITHOUT_FIELD_NAMES:
            able = list(filter(None, [recognised(file, able)]))
        for reader in able:
            moved = replace(file, relative=PurePosixPath(reader.folder, file.relative.name))
            with suppress(UnreadableFileError, SkippedFileError, OSError):
                if isinstance(next(iter(reader.read(moved)), None), Record):
                    return reader.folder
    return None

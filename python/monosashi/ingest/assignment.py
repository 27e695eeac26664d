"""Which reader takes which file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from monosashi.errors import DataError, UsageError
from monosashi.ingest import seeds
from monosashi.ingest.files import InputFile, find_files
from monosashi.ingest.misplaced import misplaced
from monosashi.ingest.reader import Reader
from monosashi.ingest.single_files import place_file

Files = Mapping[InputFile, Reader | None]


def assign_readers(folders: Sequence[Path], readers: Sequence[Reader]) -> dict[InputFile, Reader | None]:
    """Each file in reading order, with the reader that takes it."""
    every_reader = [*readers, seeds.READER]
    found = find_files(folders)
    assigned = {file: _reader_for(file, every_reader) for files in found.values() for file in files}
    if lines := list(misplaced(assigned, every_reader)):
        raise DataError(" ".join([*lines, "To leave it unread, begin its name with a dot."]))
    for folder, files in found.items():
        if not any(assigned[file] for file in files):
            raise DataError(f"{folder} holds nothing to read. {_expected_folders(readers)}")
    if all(reader in (None, seeds.READER) for reader in assigned.values()):
        raise DataError(f"There are parameters but no data. {_expected_folders(readers)}")
    return dict(sorted(assigned.items(), key=lambda item: (str(item[0].relative), item[0].path)))


def assign_readers_with_files(
    paths: Sequence[Path], readers: Sequence[Reader], as_folder: str | None = None
) -> dict[InputFile, Reader | None]:
    """As `assign_readers`, where any path may be a single file. `as_folder` names the reader of those."""
    if missing := [path for path in paths if not path.exists()]:
        raise UsageError(f"{missing[0]} does not exist. Give a data folder or one input file.")
    folders = [path for path in paths if path.is_dir()]
    if as_folder and len(folders) == len(paths):
        raise UsageError("--as is for single files; in a data folder, the subfolder tells what a file is.")
    assigned = assign_readers(folders, readers) if folders else {}
    seen = {file.location.resolve() for file, reader in assigned.items() if reader}
    names = {file.path for file in assigned}
    every_reader = [*readers, seeds.READER]
    for path in paths:
        if not path.is_dir() and path.resolve() not in seen:
            seen.add(path.resolve())
            file = place_file(path.absolute() if str(path) in names else path, every_reader, as_folder)
            assigned[file] = _reader_for(file, every_reader)
    return assigned


def _reader_for(file: InputFile, readers: Sequence[Reader]) -> Reader | None:
    below = [reader for reader in readers if str(file.relative).lower().startswith(f"{reader.folder}/")]
    deepest = max(below, key=lambda reader: len(reader.folder), default=None)
    if deepest is seeds.READER:  # which rejects what it cannot use
        return deepest
    is_taken = deepest and (file.name.suffix in deepest.suffixes or is_bystander(file, deepest))
    return deepest if is_taken else None


def is_bystander(file: InputFile, reader: Reader) -> bool:
    return reader.is_bystander is not None and reader.is_bystander(file)


def _expected_folders(readers: Sequence[Reader]) -> str:
    places = (f"{reader.folder}/ ({' '.join(reader.suffixes)})" for reader in readers)
    return f"Input goes into {', '.join(places)}."

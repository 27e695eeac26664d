"""Finding the files of data folders, and their text."""

import gzip
import hashlib
import os
import stat
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import charset_normalizer

from monosashi.errors import UsageError
from monosashi.ingest.limits import ANY_RATIO_UP_TO_BYTES, MAX_FILE_BYTES, MAX_GZIP_RATIO, MB
from monosashi.paths import OUTPUT_MARKER


class UnreadableFileError(Exception):
    """The file as a whole cannot be read, so none of its records is used."""

    def __init__(self, cause: str, place: str = "whole file") -> None:
        super().__init__(cause)
        self.place = place


class _NotOpenedError(UnreadableFileError, OSError):
    """Like a file that cannot be opened, it has no digest."""


@dataclass(frozen=True)
class Encodings:
    """What a file's text may be in."""

    names: tuple[str, ...]
    in_words: str
    sample_bytes: int
    """How much the library looks at to choose. With none, it goes by a byte-order mark, else by validity."""


# A sample would only mislead: UTF-8 with many accents looks less like text than its misreading as kana.
USUAL_ENCODINGS = Encodings(("utf_8", "utf_16", "cp932"), "UTF-8, UTF-16 or Shift_JIS", sample_bytes=0)


@dataclass(frozen=True)
class InputFile:
    location: Path
    relative: PurePosixPath
    """Its place below its data folder."""
    path: str
    """How tables and messages name it: `relative`, after the data folder's name if there are several."""
    encodings: Encodings = USUAL_ENCODINGS
    """A reader replaces them for a publisher that ships something else."""
    unread: list[str] = field(default_factory=list, compare=False)
    """The parts that its reader left out, such as a sheet. They are printed and listed in quality.files."""

    def name_unread(self, part: str) -> None:
        """Tells the user of a part that holds something and is not read: `the column memo`."""
        if part not in self.unread:
            self.unread.append(part)

    @property
    def name(self) -> PurePosixPath:
        """The file name without `.gz`, in lower case."""
        return PurePosixPath(self.relative.name.lower().removesuffix(".gz"))

    def check_size(self) -> None:
        status = self.location.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _NotOpenedError("a pipe or a device; save its content as a file")
        if status.st_size > MAX_FILE_BYTES:
            raise _NotOpenedError(f"larger than {MAX_FILE_BYTES // MB:,} MB; split it into several files")

    def digest(self) -> str:
        self.check_size()
        with self.location.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    def signature(self) -> str | None:
        """Equal as long as reading the file gives the same records; None if it cannot be opened."""
        pending = self.location.with_name(f"{self.location.name}-wal")  # the rest of a SQLite database
        try:
            pending_size = pending.stat().st_size if pending.exists() else 0
            return f"{self.digest()} {pending_size} {printable_path(str(self.relative))}"
        except OSError:
            return None

    def content(self) -> bytes:
        self.check_size()
        if self.relative.suffix.lower() != ".gz":
            return self.location.read_bytes()
        try:
            return _unpacked(self.location)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise UnreadableFileError(f"not a whole gzip file ({error}); copy it again") from error

    def text(self) -> str:
        return decode(self.content(), self.encodings)


def _unpacked(location: Path) -> bytes:
    """A large one is measured first and kept only then, so that refusing it takes no memory."""
    with location.open("rb") as packed, gzip.open(packed) as stream:
        pieces = []
        while piece := stream.read(MB):
            if stream.tell() > MAX_FILE_BYTES:
                raise UnreadableFileError(f"unpacks to more than {MAX_FILE_BYTES // MB:,} MB; split it")
            if stream.tell() > max(ANY_RATIO_UP_TO_BYTES, MAX_GZIP_RATIO * packed.tell()):
                raise UnreadableFileError(
                    f"unpacks to more than {MAX_GZIP_RATIO} times its size; if genuine, unpack it yourself"
                )
            if stream.tell() <= ANY_RATIO_UP_TO_BYTES:
                pieces.append(piece)
        if (size := stream.tell()) <= ANY_RATIO_UP_TO_BYTES:
            return b"".join(pieces)
        stream.rewind()
        return stream.read(size)


def decode(content: bytes, encodings: Encodings = USUAL_ENCODINGS) -> str:
    """The one place where bytes become text."""
    reading = charset_normalizer.from_bytes(
        content,
        cp_isolation=list(encodings.names),
        steps=1,
        chunk_size=encodings.sample_bytes,
        threshold=10,  # text is not refused for looking odd
        preemptive_behaviour=False,
    ).best()
    if reading is None:
        raise UnreadableFileError(f"not {encodings.in_words} text; save it as UTF-8")
    return str(reading)


def find_files(folders: Sequence[Path]) -> dict[Path, list[InputFile]]:
    """The files of each distinct data folder, READMEs, hidden files and output folders left out."""
    for folder in folders:
        if not folder.is_dir():
            raise UsageError(f"{folder} is not a folder. Give the data folder that holds claims/, debate/, …")
    distinct = {folder.resolve(): folder for folder in folders}
    names = [resolved.name for resolved in distinct]
    found = {}
    for resolved, folder in distinct.items():
        label = resolved.name if names.count(resolved.name) == 1 else folder.as_posix()
        prefix = f"{label}/" if len(distinct) > 1 else ""
        found[folder] = [
            InputFile(folder / relative, relative, printable_path(f"{prefix}{relative}"))
            for relative in _walk(folder, PurePosixPath(), frozenset())
        ]
    return found


def _walk(root: Path, relative: PurePosixPath, parents: frozenset[Path]) -> Iterator[PurePosixPath]:
    here = (root / relative).resolve()
    if here in parents:  # a link back to a folder above
        return
    for entry in sorted(here.iterdir()):
        if entry.name.startswith((".", "~$")):  # ~$ marks the lock file of an open workbook
            continue
        if entry.is_dir():
            if not (entry / OUTPUT_MARKER).exists():
                yield from _walk(root, relative / entry.name, parents | {here})
        elif entry.name.lower().partition(".")[0] != "readme":
            yield relative / entry.name


def printable_path(path: str) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")

"""Finding the files of data folders, and their text."""

import gzip
import os
import re
import stat
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import chardetng_py
import webencodings

from monosashi.core.fingerprints import checksum
from monosashi.core.paths import DATABASE_NAME, OUTPUT_MARKER, PARQUET_NAME
from monosashi.errors import UsageError
from monosashi.ingest.limits import ANY_RATIO_UP_TO_BYTES, MAX_FILE_BYTES, MAX_GZIP_RATIO, MB

_JAPANESE = ("shift_jis", "euc-jp", "iso-2022-jp")
_LEFT_BY_SYSTEMS = ("thumbs.db", "desktop.ini", "__macosx")
_OUTPUT_PARTS = (
    *(DATABASE_NAME, PARQUET_NAME, "current", "releases", "work", "last_run"),
    *("report", "docs", "data_docs"),
)


class UnreadableFileError(Exception):
    """The file as a whole cannot be read, so none of its records is used."""

    def __init__(self, cause: str, place: str = "whole file") -> None:
        super().__init__(cause)
        self.place = place


class _NotOpenedError(UnreadableFileError, OSError):
    """Like a file that cannot be opened, it has no fingerprint."""


@dataclass(frozen=True)
class InputFile:
    location: Path
    relative: PurePosixPath
    """Its place below its data folder."""
    path: str
    """How tables and messages name it: `relative`, after the data folder's name if there are several."""
    data_folder: str | None = None
    """That folder's name; None for a file that was given on its own."""
    encoding: str | None = None
    """Set by a reader that knows what its publisher ships."""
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

    def sha256(self) -> str:
        self.check_size()
        return checksum(self.location).hex()

    def fingerprint(self) -> str | None:
        """Equal as long as reading the file gives the same records; None if it cannot be opened."""
        pending = self.location.with_name(f"{self.location.name}-wal")  # the rest of a SQLite database
        try:
            pending_size = pending.stat().st_size if pending.exists() else 0
            return f"{self.sha256()} {pending_size} {printable_path(str(self.relative))}"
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
        return decode(self.content(), self.encoding)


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


def decode(content: bytes, encoding: str | None = None) -> str:
    """The one place where bytes become text, as a browser in Japan does it. A byte-order mark decides."""
    label = encoding or chardetng_py.detect(content, allow_utf8=True, tld=b"jp")
    with suppress(UnicodeDecodeError):
        text, used = webencodings.decode(content, label, errors="strict")
        if encoding or used.name.startswith("utf") or (used.name in _JAPANESE and _has_japanese(text)):
            return text
    raise UnreadableFileError("not UTF-8, UTF-16, Shift_JIS or EUC-JP text; save it as UTF-8")


def _has_japanese(text: str) -> bool:
    """Western text can be valid Shift_JIS, which leaves only stray characters in its words: `doesn稚`."""
    return re.search(r"[^\0-\x7f]{2}|(?<![a-z])[\u3000-\u9fff\uff01-\uff5e](?![a-z])", text) is not None


def find_files(folders: Sequence[Path]) -> dict[Path, list[InputFile]]:
    """The files of each distinct data folder, READMEs, hidden files and a build's output left out."""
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
            InputFile(
                folder / relative, relative, printable_path(f"{prefix}{relative}"), printable_path(label)
            )
            for relative in _walk(folder, PurePosixPath(), frozenset())
        ]
    return found


def _walk(root: Path, relative: PurePosixPath, parents: frozenset[Path]) -> Iterator[PurePosixPath]:
    here = (root / relative).resolve()
    if here in parents:  # a link back to a folder above
        return
    output = _OUTPUT_PARTS if (here / OUTPUT_MARKER).exists() else ()
    for entry in sorted(here.iterdir()):
        if entry.name.startswith((".", "~$")):  # ~$ marks the lock file of an open workbook
            continue
        if entry.name in output or entry.name.lower() in _LEFT_BY_SYSTEMS:
            continue
        if entry.is_dir():
            yield from _walk(root, relative / entry.name, parents | {here})
        elif entry.name.lower().partition(".")[0] != "readme":
            yield relative / entry.name


def printable_path(path: str) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")

"""The rule for every file that a command writes: it replaces only what it wrote and nobody has changed.

Anything else stops the command, which names the file. Two things can prove a file to be the command's own:
a `Seal`, which is a checksum inside the file, and a `Record`, which is a list of checksums outside it.
A file from a Monosashi that left neither is moved aside, because nothing shows whether it was edited.
"""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import BinaryIO, Self

from monosashi.core.fingerprints import checksum
from monosashi.core.paths import cache_folder, release_around
from monosashi.core.whole_files import whole_file
from monosashi.errors import UsageError

RECORD_NAME = ".monosashi-written"
SET_ASIDE_NAME = ".before-upgrade"
BLANK_SEAL = f"monosashi-seal:{'0' * 32}"
_SEAL = re.compile(rb"monosashi-seal:[0-9a-f]{32}")
_LEFT_BY_FILE_MANAGERS = {".DS_Store", "Thumbs.db", "desktop.ini"}


class NotOursError(UsageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} would be replaced, but this command did not write it, or it was changed since. "
            "Move or delete it, or write elsewhere."
        )


@dataclass(frozen=True)
class Seal:
    """A checksum inside a file, for formats with room for a comment. It moves with the file."""

    kind: str
    """Keeps one command from taking another's file for its own."""

    def filled(self, content: bytes) -> bytes:
        """`content` with its checksum in place of the first BLANK_SEAL.

        The checksum ignores the kind of line end, which Git may change.
        """
        sealed = hashlib.sha256(self.kind.encode() + content.replace(b"\r\n", b"\n")).hexdigest()
        return content.replace(BLANK_SEAL.encode(), f"monosashi-seal:{sealed[:32]}".encode(), 1)

    def is_unbroken(self, path: Path) -> bool:
        content = path.read_bytes()
        blanked, found = _SEAL.subn(BLANK_SEAL.encode(), content, count=1)
        return bool(found) and self.filled(blanked) == content


def has_seal(content: bytes) -> bool:
    return bool(_SEAL.search(content))


@dataclass
class Record:
    """A list of the files that were written, each as one checksum of its name and content.

    It therefore holds none of a user's text.
    """

    file: Path
    root: Path | None = None
    """The folder that names are relative to, so that it can be moved. Without it they are absolute."""

    @classmethod
    def inside(cls, folder: Path) -> Self:
        """The record kept inside a folder that commands fill."""
        return cls(folder / RECORD_NAME, folder)

    @classmethod
    def shared(cls) -> Self:
        """The record in the cache folder, for single files written among the user's own."""
        return cls(cache_folder() / "written")

    def holds(self, path: Path, mark: str = "") -> bool:
        return self._line(path, path, mark) in self._lines

    def add(self, paths: Iterable[Path], mark: str = "") -> None:
        self._append({self._line(path, path, mark) for path in paths})

    def add_draft(self, path: Path, draft: Path) -> None:
        """Records a draft under its final name.

        Call it before the rename, so that a kill in between leaves no file unrecorded.
        """
        try:
            self._append({self._line(path, draft, "")})
        except OSError:
            if self.root:  # a cache that cannot be written costs the proof, but not the file
                raise

    @cached_property
    def _lines(self) -> set[bytes]:
        return set(self.file.read_bytes().split()) if self.file.is_file() else set()

    def _line(self, path: Path, content: Path, mark: str) -> bytes:
        name = path.relative_to(self.root) if self.root else path.resolve()
        return hashlib.sha256(os.fsencode(f"{mark}:{name}:") + checksum(content)).hexdigest().encode()

    def _append(self, lines: set[bytes]) -> None:
        new = sorted(lines - self._lines)
        self.file.parent.mkdir(parents=True, exist_ok=True)
        with self.file.open("ab") as stream:  # the line end first, in case a full disk tore the last line
            stream.write(b"".join(b"\n" + line for line in new))
        self._lines.update(new)


def _never(_: Path) -> bool:
    return False


@dataclass
class Writer:
    """Writes one command's files, and refuses to replace any that a user wrote or edited."""

    root: Path
    """What an earlier version wrote is moved into a hidden folder here, which builds pass over."""
    record: Record | None = None
    is_unchanged: Callable[[Path], bool] = _never
    """Tells by a file's content that replacing it loses nothing."""
    is_from_earlier_version: Callable[[Path], bool] = _never
    _set_aside: list[Path] = field(default_factory=list)

    def check(self, path: Path, new_checksum: bytes | None = None) -> None:
        """Raises unless `path` may be written."""
        if self._is_in_the_way(path, new_checksum) and not self.is_from_earlier_version(path):
            raise NotOursError(path)

    def write(self, files: Mapping[Path, bytes]) -> None:
        """Writes all the files, or none if one of them may not be replaced."""
        checksums = {path: hashlib.sha256(content).digest() for path, content in files.items()}
        for path in files:
            self.check(path, checksums[path])
        for path in files:
            self._clear(path, checksums[path])
        for path, content in files.items():
            with self.stream(path) as stream:
                stream.write(content)

    @contextmanager
    def stream(self, path: Path) -> Iterator[BinaryIO]:
        """Opens one file to be written piece by piece. A link is followed, and its target checked."""
        refuse_place(path)
        with whole_file(path.resolve()) as stream:
            yield stream
            stream.flush()
            draft = Path(stream.name)
            self._clear(path, checksum(draft))
            if self.record:
                self.record.add_draft(path, draft)

    def set_aside(self, path: Path) -> None:
        place = self.root / SET_ASIDE_NAME / path.relative_to(self.root)
        places = (place.with_name(f"{place.name}.{number}") if number else place for number in count())
        place.parent.mkdir(parents=True, exist_ok=True)
        path.rename(next(free for free in places if not os.path.lexists(free)))
        self._set_aside.append(path)

    def notes(self) -> Iterator[str]:
        """Lines that tell the user which files were moved aside."""
        if self._set_aside:
            first, *others = self._set_aside
            yield (
                f"note: an earlier Monosashi wrote {first}{f' and {len(others)} more' if others else ''}. "
                f"In case you edited it, it is kept in {self.root / SET_ASIDE_NAME}, which you may delete."
            )

    def _clear(self, path: Path, new_checksum: bytes) -> None:
        if self._is_in_the_way(path, new_checksum):
            if not self.is_from_earlier_version(path):
                raise NotOursError(path)
            self.set_aside(path)

    def _is_in_the_way(self, path: Path, new_checksum: bytes | None) -> bool:
        """Whether replacing `path` could lose something of the user's.

        An empty file, as from `mktemp`, and one that already has the new content lose nothing.
        """
        refuse_place(path)
        return path.exists() and not (
            path.stat().st_size == 0
            or checksum(path) == new_checksum
            or (self.record and self.record.holds(path))
            or self.is_unchanged(path)
        )


def refuse_place(path: Path) -> None:
    """Raises where no file may be written, whatever it holds."""
    refuse_inside_release(path)
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is a {'folder' if path.is_dir() else 'device or pipe'}; name a file.")
    if blocking := next((parent for parent in path.parents if parent.is_file()), None):
        raise UsageError(f"{blocking} is a file, so {path} cannot be written. Write elsewhere.")


def refuse_inside_release(path: Path) -> None:
    if folder := release_around(path):
        raise UsageError(
            f"{path} lies inside the release or the working files of {folder}, which only a build writes. "
            "Write elsewhere."
        )


def strangers(folder: Path, is_ours: Callable[[Path], bool]) -> list[Path]:
    """The links in a folder, and the files that we did not write or that were edited since."""
    if folder.is_symlink() or folder.is_file():
        return [folder]
    return [
        path
        for path in files_in(folder)
        if path != folder / RECORD_NAME and (path.is_symlink() or not path.is_file() or not is_ours(path))
    ]


def files_in(folder: Path) -> list[Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.name not in _LEFT_BY_FILE_MANAGERS)
    return [path for path in paths if path.is_symlink() or not path.is_dir()]

"""Changes many files of a folder at once: killed at any point, the folder is the old one or the new."""

import ctypes
import fcntl
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from monosashi.core.whole_files import flush, write_whole
from monosashi.errors import MonosashiError

Edits = Mapping[str, bytes | None]
"""Each file's new content by its path within the folder; None deletes it."""
_AT_FDCWD = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """One command at a time. The lock is on the parent, as the folder itself is about to be swapped."""
    descriptor = os.open(folder.parent, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise MonosashiError(f"Another command is changing {folder}. Wait for it.") from None
        if not folder.exists() and _beside(folder, "old").is_dir():  # killed between the two renames
            _beside(folder, "old").rename(folder)
        yield
    finally:
        os.close(descriptor)


def commit(folder: Path, edits: Edits) -> None:
    """Edits a twin of the folder, made of hard links, and exchanges the two."""
    twin, aside = _beside(folder, "new"), _beside(folder, "old")
    for leftover in (twin, aside):
        shutil.rmtree(leftover, ignore_errors=True)
    try:
        shutil.copytree(folder, twin, symlinks=True, copy_function=_link)
        _edit(twin, edits)
        if _exchange(folder, twin):
            # The KB is now the new one. The original gets the same edits and goes back in its place,
            # so that a shell or an editor that stands in it is not left in a deleted folder.
            with suppress(OSError):
                flush(folder.parent)
                _edit(twin, edits)
                _exchange(folder, twin)
        else:
            _replace(folder, twin, aside)
        flush(folder.parent)
    finally:
        shutil.rmtree(twin, ignore_errors=True)


def _replace(folder: Path, twin: Path, aside: Path) -> None:
    """For file systems that cannot exchange, such as NFS."""
    try:
        folder.rename(aside)
        twin.rename(folder)
    finally:
        if not folder.exists():
            aside.rename(folder)
    shutil.rmtree(aside, ignore_errors=True)


def _beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.monosashi-{role}")


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _edit(folder: Path, edits: Edits) -> None:
    for name, content in edits.items():
        if content is None:
            (folder / name).unlink()
        else:
            write_whole(folder / name, content)
    for parent in {parent for name in edits for parent in Path(name).parents}:
        flush(folder / parent)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, which Python's os module cannot."""
    libc, paths = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_AT_FDCWD, paths[0], _AT_FDCWD, paths[1], _EXCHANGE) == 0)
    return hasattr(libc, "renamex_np") and bool(libc.renamex_np(*paths, _EXCHANGE) == 0)

"""Whole files in the user's cache folder. One that is damaged, or cannot be written, only costs time."""

import gzip
import os
import zlib
from contextlib import suppress

from monosashi.core.paths import cache_folder


def read_cached(name: str) -> bytes | None:
    """The content of a cached file. None if it is missing, or if gzip's checksum shows damage."""
    try:
        return gzip.decompress((cache_folder() / f"{name}.gz").read_bytes()) or None
    except (OSError, EOFError, zlib.error):
        return None


def write_cached(name: str, content: bytes) -> None:
    """Stores a file in the cache folder. Each process has its own draft, so builds may do so at once."""
    path = cache_folder() / f"{name}.gz"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            draft.write_bytes(gzip.compress(content, compresslevel=1))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

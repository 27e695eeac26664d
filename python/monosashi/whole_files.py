"""Writing a file so that it is never seen half-written."""

import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """A new file takes the old one's place, so that neither a reader nor a hard link sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    with draft.open("xb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if path.exists():
        shutil.copymode(path, draft)
    draft.replace(path)

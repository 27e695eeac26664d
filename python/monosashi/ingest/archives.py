"""The files inside a ZIP archive, for publishers that ship one."""

import io
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.limits import MAX_ARCHIVE_BYTES, MB


@dataclass(frozen=True)
class _Member(InputFile):
    unpacked: bytes = b""

    def content(self) -> bytes:
        return self.unpacked


def refuse_oversized(members: Iterable[zipfile.ZipInfo]) -> None:
    """Goes by the stated sizes, which is all that zipfile reads of a deflated member."""
    total = 0
    for member in members:
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableFileError(f"{member.filename} is packed in an unusual way; save it again")
        total += member.file_size
    if total > MAX_ARCHIVE_BYTES:
        raise UnreadableFileError(f"unpacks to more than {MAX_ARCHIVE_BYTES // MB} MB; split it")


def archive_members(file: InputFile, suffixes: Collection[str]) -> Iterator[InputFile]:
    """Those with one of `suffixes`, hidden ones left out. `relative` is their place in the archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.content())) as archive:
            listed = {PurePosixPath(info.filename): info for info in archive.infolist()}
            wanted = sorted(n for n in listed if n.suffix.lower() in suffixes and not n.name.startswith("."))
            if not wanted:
                raise UnreadableFileError(f"the archive holds no {' or '.join(suffixes)} file")
            refuse_oversized(listed[name] for name in wanted)
            for name in wanted:
                with archive.open(listed[name]) as stream:
                    content = stream.read(listed[name].file_size + 1)
                yield _Member(file.location, name, file.path, unread=file.unread, unpacked=content)
    # A RuntimeError is zipfile's word for a password or a compression that it lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UnreadableFileError(f"not a readable ZIP archive ({error}); download it again") from error

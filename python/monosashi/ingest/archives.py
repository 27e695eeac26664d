"""The files inside a ZIP archive, for publishers that ship one."""

import io
import zipfile
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from monosashi.ingest.files import InputFile, UnreadableFileError

_MAX_UNPACKED_MB = 500


@dataclass(frozen=True)
class _Member(InputFile):
    unpacked: bytes = b""

    def content(self) -> bytes:
        return self.unpacked


def archive_members(file: InputFile, suffixes: Collection[str]) -> Iterator[InputFile]:
    """Those with one of `suffixes`, hidden ones left out. `relative` is their place in the archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.content())) as archive:
            listed = {PurePosixPath(info.filename): info for info in archive.infolist()}
            wanted = sorted(n for n in listed if n.suffix.lower() in suffixes and not n.name.startswith("."))
            if not wanted:
                raise UnreadableFileError(f"the archive holds no {' or '.join(suffixes)} file")
            if sum(listed[name].file_size for name in wanted) > _MAX_UNPACKED_MB * 10**6:
                raise UnreadableFileError(
                    f"unpacks to more than {_MAX_UNPACKED_MB} MB; download less at once"
                )
            for name in wanted:
                yield _Member(file.location, name, file.path, unpacked=archive.read(listed[name]))
    # A RuntimeError is zipfile's word for a password or a compression that it lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UnreadableFileError(f"not a readable ZIP archive ({error}); download it again") from error

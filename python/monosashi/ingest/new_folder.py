"""A new data folder, with a template for each input."""

from collections.abc import Mapping
from pathlib import Path

from monosashi.core.ownership import refuse_inside_release
from monosashi.errors import UsageError

_SHARED = Path(__file__).with_name("templates")
_README = Path("README.md")


def templates(starters: Mapping[str, Path]) -> dict[Path, bytes]:
    """The files of a new data folder. `starters` has each domain's; their READMEs are joined into one."""
    files: dict[Path, bytes] = {}
    for name, source in {"": _SHARED, **starters}.items():
        for path in sorted(filter(Path.is_file, source.rglob("*"))):
            if path == source / _README:
                files[_README] = b"\n".join(filter(None, (files.get(_README), path.read_bytes())))
            else:  # the byte-order mark makes Excel open, and save, a table as UTF-8
                mark = b"\xef\xbb\xbf" if path.suffix == ".csv" else b""
                files[Path(name, path.relative_to(source))] = mark + path.read_bytes()
    return files


def write_templates(folder: Path, starters: Mapping[str, Path]) -> tuple[list[Path], list[Path]]:
    return write_missing(folder, templates(starters))


def write_missing(folder: Path, files: Mapping[Path, bytes]) -> tuple[list[Path], list[Path]]:
    """Returns the files that were written, and those that were there already."""
    refuse_inside_release(folder)
    written, kept = [], []
    for name, content in sorted(files.items()):
        target = folder / name
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise UsageError(f"A file stands where {target.parent} should be. Give another folder.") from None
        try:
            with target.open("xb") as stream:
                stream.write(content)
            written.append(target)
        except FileExistsError:
            kept.append(target)
    return written, kept

"""A new data folder, with a template for each input."""

from pathlib import Path

from monosashi.errors import UsageError
from monosashi.ownership import refuse_inside_release
from monosashi.paths import TEMPLATES


def write_templates(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files that were written, and those that were there already."""
    refuse_inside_release(folder)
    written, kept = [], []
    for template in sorted(path for path in TEMPLATES.rglob("*") if path.is_file()):
        target = folder / template.relative_to(TEMPLATES)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise UsageError(f"A file stands where {target.parent} should be. Give another folder.") from None
        try:
            with target.open("xb") as stream:
                # The byte-order mark makes Excel open, and save, a table as UTF-8.
                stream.write(b"\xef\xbb\xbf" * (target.suffix == ".csv") + template.read_bytes())
            written.append(target)
        except FileExistsError:
            kept.append(target)
    return written, kept

"""Finds the table, and writes it in the format asked for."""

import shutil
import tempfile
import zipfile
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import BinaryIO

from monosashi.core.fingerprints import checksum
from monosashi.core.ownership import Record, Writer
from monosashi.core.paths import PARQUET_NAME, OutputFolder
from monosashi.core.sql import identifier
from monosashi.errors import UsageError
from monosashi.release.lookup import resolve_one
from monosashi.release.tables import open_release, parquet_folder


class FileFormat(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    PARQUET = "parquet"


def export_table(name: str, out: Path, file_format: FileFormat | None, target: Path | None) -> list[str]:
    """Returns what to tell the user: the file, and whatever a spreadsheet will not show as it is."""
    parquet = parquet_folder(out)
    files = {f"{file.parent.name}.{file.stem}": file for file in parquet.glob("*/*.parquet")}
    table = resolve_one("table", name, {table: [file.stem] for table, file in files.items()})
    file_format = _format(file_format, target)
    exports = out / "exports"
    target = target or exports / f"{table}.{file_format}"
    if target.is_dir():
        target /= f"{table}.{file_format}"
    record = Record.inside(target.parent) if target.parent.resolve() == exports.resolve() else Record.shared()
    name_in_release = files[table].relative_to(parquet)
    sources = [
        files[table],
        *(kept / PARQUET_NAME / name_in_release for kept in OutputFolder(out).kept_releases()),
    ]
    writer = Writer(target.parent, record, is_unchanged=partial(_is_export, sources, file_format))
    with writer.stream(target) as stream:
        row_count, notes = _write(files[table], file_format, stream)
    return [*(f"note: {note}" for note in notes), f"Wrote {row_count:,} row(s) to {target}."]


def _write(source: Path, file_format: FileFormat, stream: BinaryIO) -> tuple[int, list[str]]:
    """`source` is the table's Parquet file. Returns the number of rows, and notes."""
    from monosashi.tools.export import csv_file, workbook

    with open_release(source.parents[2]) as release:
        rows = release.view(identifier(source.parent.name, source.stem))
        notes = []
        if file_format is FileFormat.PARQUET:
            with source.open("rb") as original:
                shutil.copyfileobj(original, stream)
        elif file_format is FileFormat.XLSX:
            notes = workbook.write(rows, source.stem, stream)
        else:
            notes = csv_file.write(rows, stream)
        return len(rows), notes


def _is_export(sources: list[Path], file_format: FileFormat, path: Path) -> bool:
    """Whether a file that no record holds is what one of the kept releases gives for the table."""
    for source in {source.resolve() for source in sources if source.is_file()}:
        with tempfile.TemporaryDirectory() as scratch:
            with (again := Path(scratch, "export")).open("wb") as stream:
                _write(source, file_format, stream)
            if _essence(again) == _essence(path):
                return True
    return False


def _essence(path: Path) -> object:
    """A workbook counts without the part that holds the time at which it was saved."""
    try:
        with zipfile.ZipFile(path) as book:
            dated = book.getinfo("docProps/core.xml")
            parts = {part.filename: part.CRC for part in book.infolist() if part is not dated}
            return parts, path.stat().st_size - dated.compress_size
    except (zipfile.BadZipFile, KeyError):
        return checksum(path)


def _format(asked: FileFormat | None, target: Path | None) -> FileFormat:
    named = next((kind for kind in FileFormat if target and target.suffix.lower() == f".{kind}"), None)
    if asked and named and asked is not named:
        raise UsageError(f"--format {asked} does not fit the name {target}.")
    return asked or named or FileFormat.CSV

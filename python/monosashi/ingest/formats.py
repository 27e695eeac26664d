"""JSON, JSON Lines and tables as entries that know their place in the file."""

import json
import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any

from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.reader import Entry, Problem
from monosashi.ingest.tables import TABLE_SUFFIXES, table_entries


def entries(file: InputFile, required: Collection[str] = ()) -> Iterator[Entry]:
    """The records of a file, by its suffix. `required` names the columns that a table's header must hold."""
    if file.name.suffix in TABLE_SUFFIXES:
        return table_entries(file, required)
    if file.name.suffix == ".jsonl":
        return json_lines(file)
    return json_entries(json_document(file))


def json_document(file: InputFile) -> Any:
    """The file's one JSON value. Fractions are exact decimals."""
    try:
        return parse_json(file.text())
    except json.JSONDecodeError as error:
        fix = "; name a file of one record per line .jsonl" if error.msg == "Extra data" else ""
        place = f"line {error.lineno}, column {error.colno}"
        raise UnreadableFileError(f"not valid JSON ({error.msg}){fix}", place) from error
    except (ValueError, RecursionError) as error:
        raise UnreadableFileError(f"not valid JSON ({error})") from error


def json_entries(document: Any) -> Iterator[Entry]:
    """A list's items, or the one record."""
    if isinstance(document, list):
        yield from (Entry(f"[{index}]", item) for index, item in enumerate(document))
    else:
        yield Entry("top level", document)


def json_lines(file: InputFile) -> Iterator[Entry]:
    # StringIO would copy the text at four bytes a character, and splitlines() splits at U+2028 too.
    lines = (match[1] for match in re.finditer(r"([^\r\n]*)(?:\r\n?|\n|$)", file.text()))
    for number, line in enumerate(lines, start=1):
        if line.strip():
            try:
                yield Entry(f"line {number}", parse_json(line.rstrip()))
            except (ValueError, RecursionError) as error:
                cause = re.sub(r"line 1 (column \d+).*", r"\1", str(error))
                yield Entry(f"line {number}", None, Problem(f"not valid JSON ({cause})"))


def parse_json(text: str) -> Any:
    """Fractions are exact decimals. Raises ValueError or RecursionError."""
    return json.loads(text, parse_float=Decimal, parse_constant=Decimal, object_pairs_hook=_unambiguous)


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged = dict(pairs)
    if len(merged) < len(pairs):
        for key, value in pairs:
            if merged[key] != value:
                raise ValueError(f'"{key}" is given twice in one object, with different values')
    return merged

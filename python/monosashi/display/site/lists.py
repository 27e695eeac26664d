"""What static/lists.js needs to search, filter, sort and page a list.

A page holds only the first rows of a list. The rest go into a script, since a page on disk can fetch nothing
else. There each distinct tag and text is written once, and rows refer to it by its number.
"""

import hashlib
import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from monosashi.display.site.tables import Row

Record = Row | Mapping[str, Any]
COMPACT: dict[str, Any] = {"ensure_ascii": False, "separators": (",", ":")}
_TAG = re.compile(r"(<[^>]*>)")


@dataclass(frozen=True)
class Column:
    """A column that a reader can sort by. One that cannot be sorted is given as its label alone."""

    label: str
    sort: str
    """The field of the rows that it sorts by. Numbers sort from the highest, all else from the first."""
    thin: str | None = None
    """A field that is true where the value rests on too little. Such rows follow the others either way."""


@dataclass(frozen=True)
class Choice:
    """A filter on a field that holds one value, or a list of them."""

    label: str
    field: str
    names: Mapping[Any, str] | None = None
    """Values in words, in the order in which to offer them. Any other value follows, as it is."""

    def options(self, rows: Iterable[Record]) -> list[tuple[str, str]]:
        found = {code for row in rows for code in _texts(value_of(row, self.field))}
        named = {str(code): name for code, name in (self.names or {}).items() if str(code) in found}
        return [*named.items(), *((code, code) for code in sorted(found - named.keys()))]


@dataclass(frozen=True)
class Dates:
    """A filter on a field that holds a date. A row without one is in no range."""

    label: str
    field: str


@dataclass(frozen=True)
class Paged:
    first_rows: list[str]
    model: Mapping[str, object]
    """The whole list, or the name of the script that holds it."""


class Lists:
    def __init__(self) -> None:
        self.scripts: dict[str, bytes] = {}
        """The scripts made so far, by file name. Whoever writes them empties it."""

    def paged(
        self,
        rows: Sequence[Record],
        render: Callable[[Record], str],
        first_count: int,
        find: Sequence[str],
        filters: Sequence[Choice | Dates],
        columns: Sequence[Column | str],
        anchor: str | None,
    ) -> Paged:
        numbers: dict[str, int] = {}

        def numbered(texts: Iterable[str]) -> list[int]:
            return [numbers.setdefault(text, len(numbers)) for text in texts]

        def texts_of(*fields: str) -> list[list[int]]:
            return [numbered(text for name in fields for text in _texts(value_of(row, name))) for row in rows]

        def sort_key(value: object) -> object:
            if isinstance(value, int):
                return int(value)
            if isinstance(value, float | Decimal):
                return float(f"{value:.9g}") if math.isfinite(value) else None
            return numbered(_texts(value)[:1]) or None

        sorts = {
            column.sort: {
                "keys": [sort_key(value_of(row, column.sort)) for row in rows],
                "thin": [
                    place for place, row in enumerate(rows) if column.thin and value_of(row, column.thin)
                ],
            }
            for column in columns
            if isinstance(column, Column)
        }
        model = {
            "find": texts_of(*find),
            "filters": {each.field: texts_of(each.field) for each in filters},
            "sorts": sorts,
            "anchors": texts_of(anchor) if anchor else [],
            "html": [numbered(filter(None, _TAG.split(str(render(row))))) for row in rows[first_count:]],
            "texts": list(numbers),
        }
        first_rows = [render(row) for row in rows[:first_count]]
        return Paged(first_rows, {"script": self._script(model)} if len(rows) > first_count else model)

    def _script(self, model: Mapping[str, object]) -> str:
        content = f"document.currentScript.model = {json.dumps(model, **COMPACT)};".encode()
        name = f"list-{hashlib.sha256(content).hexdigest()[:16]}.js"
        self.scripts[name] = content
        return name


def list_address(page: str, name: str, /, **state: object) -> str:
    """The address of a page with its list `name` searched (`q`), sorted (`sort`) or filtered (by field)."""
    return f"{page}?{urlencode({f'{name}.{key}': value for key, value in state.items()})}#{name}"


def value_of(row: Record, name: str) -> Any:
    return row[name] if isinstance(row, Mapping) else getattr(row, name)


def _texts(value: object) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return [str(each) for each in values if each is not None and each != ""]

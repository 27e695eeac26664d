"""The pages of the report and the files beside them, and how each is named."""

import hashlib
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from monosashi.core.output import write_spreadsheet_csv

# Cases, debates and the like get a page each, up to this many of a kind.
MAX_PAGES = 1000


def address(kind: str, *key: object) -> str:
    """The file name of a page, made from a hash of its key.

    A hash is a safe name for any id, also where case is ignored, and stays the same over builds.
    """
    return f"{anchor(kind, *key) if key else kind}.html"


def anchor(kind: str, *key: object) -> str:
    """The id of a part of a page, which is safe in a link whatever its key holds."""
    digest = hashlib.sha256(repr([str(part) for part in key]).encode()).hexdigest()
    return f"{kind}-{digest[:16]}"


@dataclass(frozen=True)
class SearchEntry:
    name: str
    note: str | None = None
    """Shown beside the name, and not searched."""
    keywords: Sequence[str | None] = ()
    """Searched like the name, and not shown."""


@dataclass(frozen=True)
class Page:
    kind: str
    """The kind of page, with which its address begins."""
    context: Mapping[str, object]
    key: tuple[object, ...] = ()
    entry: SearchEntry | None = None
    """How the first page's search finds it."""
    template: str | None = None
    """The name of its template, if not its kind."""

    @property
    def address(self) -> str:
        return address(self.kind, *self.key)


@dataclass(frozen=True)
class Pointer:
    """Something that the first page's search finds, though it has no page of its own."""

    kind: str
    address: str
    entry: SearchEntry


@dataclass(frozen=True)
class File:
    """A download, which lies beside the pages."""

    address: str
    """Its file name. No text of the data belongs in it."""
    content: bytes

    @classmethod
    def csv(cls, address: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Self:
        """CSV that Excel reads as UTF-8, and in which no text runs as a formula."""
        text = io.StringIO()
        write_spreadsheet_csv(text, columns, rows)
        return cls(address, text.getvalue().encode("utf-8-sig"))

"""A page of the report, and the name of its file."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

# Cases, debates and the like get a page each, up to this many of a kind.
MAX_PAGES = 1000


def address(kind: str, *key: object) -> str:
    """The file name of a page, made from a hash of its key.

    A hash is a safe name for any id, also where case is ignored, and stays the same over builds.
    """
    if not key:
        return f"{kind}.html"
    digest = hashlib.sha256(repr([str(part) for part in key]).encode()).hexdigest()
    return f"{kind}-{digest[:16]}.html"


@dataclass(frozen=True)
class SearchEntry:
    name: str
    note: str | None = None
    keywords: str | None = None


@dataclass(frozen=True)
class Page:
    kind: str
    """The kind of page, which is also the name of its template."""
    context: Mapping[str, object]
    key: tuple[object, ...] = ()
    entry: SearchEntry | None = None
    """How the first page's search finds it."""

    @property
    def address(self) -> str:
        return address(self.kind, *self.key)

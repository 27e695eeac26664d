"""Writes the whole report."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import duckdb
import jinja2

from monosashi.errors import UsageError
from monosashi.query import open_release
from monosashi.site import Language
from monosashi.site.assets import assets
from monosashi.site.folder import replacing
from monosashi.site.page import Page
from monosashi.site.render import Renderer
from monosashi.site.sections import (
    adaptation,
    claims,
    debate,
    feedback,
    home,
    location,
    opinion,
    parliament,
    quality,
)
from monosashi.site.sections.sessions import Sessions, choose_sessions
from monosashi.site.tables import Row, Tables
from monosashi.site.wording import Wording


def write_report(
    out: Path, language: Language, sessions: Sequence[int] = (), report: Callable[[str], None] = print
) -> Path:
    """Returns the first page. `sessions` are the Diet's; without any, the latest are shown."""
    folder = out / "report"
    with open_release(out) as release, replacing(folder, report) as draft:
        try:
            _write(draft, Tables(release), Wording(language), sessions)
        except (duckdb.CatalogException, jinja2.UndefinedError) as error:
            raise UsageError(
                f"The release lacks something that the report shows: {str(error).splitlines()[0]} "
                "If an older Monosashi built it, run `monosashi build` again."
            ) from error
    return folder / "index.html"


def _write(draft: Path, tables: Tables, wording: Wording, sessions: Sequence[int]) -> None:
    shown = choose_sessions(tables, sessions)
    renderer = Renderer(wording, home.shared(tables, shown))
    (draft / "pages").mkdir()
    findable = []
    for page in _pages(tables, shown):
        (draft / "pages" / page.address).write_bytes(renderer.render(page).encode())
        if page.entry:
            findable.append(Row(kind=page.kind, address=page.address, entry=page.entry))
    (draft / "index.html").write_bytes(renderer.render(home.page(tables, findable)).encode())
    (draft / "assets").mkdir()
    for name, content in assets(wording):
        (draft / "assets" / name).write_bytes(content)


def _pages(tables: Tables, sessions: Sessions) -> Iterator[Page]:
    yield from parliament.pages(tables, sessions)
    for section in (adaptation, opinion, feedback, claims, debate, location, quality):
        yield from section.pages(tables)

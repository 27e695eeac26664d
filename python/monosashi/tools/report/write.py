"""Writes the whole report, from the section that each domain gives."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb
import jinja2

from monosashi import domains
from monosashi.display.site.page import File, Page, Pointer
from monosashi.display.site.render import Renderer
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import Row, Tables
from monosashi.display.site.wording import Language, Wording
from monosashi.errors import UsageError
from monosashi.release.tables import open_release
from monosashi.tools.report import quality
from monosashi.tools.report.assets import assets
from monosashi.tools.report.folder import replacing
from monosashi.tools.report.scope import chosen_domains, keep_only

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Choices:
    """What the user asks of a report."""

    language: Language = Language.JA
    sessions: Sequence[int] = ()
    """Without any, the latest are shown."""
    domains: Sequence[str] = ()
    """Without any, all are shown."""
    title: str | None = None
    credit: str | None = None


@dataclass(frozen=True)
class Report:
    first_page: Path
    private: Mapping[str, Sequence[str]]
    """The kinds of text in it that are not public record, by domain."""
    shown: Sequence[str]
    """The domains of which it has data."""

    def warning(self) -> Iterator[str]:
        """Lines that tell what a user would publish along with it."""
        if self.private:
            yield "Before you share it, note that it holds:"
            yield from (f"  {name}: {'; '.join(kinds)}" for name, kinds in self.private.items())
        if len(self.shown) > 1 and self.private.keys() & self.shown:
            yield "--domain NAME writes only the named domains."


def write_report(out: Path, choices: Choices, say: Callable[[str], None] = print) -> Report:
    folder, names = out / "report", chosen_domains(choices.domains)
    with open_release(out) as release, replacing(folder, say) as draft:
        try:
            if choices.domains:
                keep_only(release, names)
            request = Request(Tables(release), wording(choices.language, names), choices.sessions)
            sections = _sections(request, names)
            _write(draft, request, sections, choices)
        except (duckdb.CatalogException, jinja2.UndefinedError) as error:
            raise UsageError(
                f"The release lacks something that the report shows: {str(error).splitlines()[0]} "
                "If an older Monosashi built it, run `monosashi build` again."
            ) from error
    private = {name: section.private for name, section in sections.items() if section.private}
    return Report(folder / "index.html", private, _with_data(sections))


def wording(language: Language, names: Collection[str] = domains.NAMES) -> Wording:
    terms, messages = (
        [_HERE / file, *_parts(f"present/{file}", names)] for file in ("terms.yml", "messages.yml")
    )
    return Wording(language, terms, messages)


def _parts(part: str, names: Collection[str]) -> list[Path]:
    return [path for name, path in domains.paths(part).items() if name in names]


def _sections(request: Request, names: Sequence[str]) -> dict[str, Section]:
    modules = {**domains.modules("present.pages"), "quality": quality}
    found: list[tuple[str, Section]] = [
        (name, modules[name].section(request)) for name in [*names, "quality"]
    ]
    return dict(sorted(found, key=lambda item: item[1].rank))


def _write(draft: Path, request: Request, sections: Mapping[str, Section], choices: Choices) -> None:
    site = Row(name=choices.title or _site_name(sections, request.words), credit=choices.credit)
    folders = [_HERE / "templates", *_parts("present/templates", sections)]
    renderer = Renderer(request.words, folders, {"site": site, **_shared(request.tables, sections)})
    (draft / "pages").mkdir()
    (draft / "assets").mkdir()

    def write(path: Path, page: Page | File) -> None:
        path.write_bytes(page.content if isinstance(page, File) else renderer.render(page).encode())
        while renderer.lists.scripts:
            name, script = renderer.lists.scripts.popitem()
            (draft / "assets" / name).write_bytes(script)

    findable = []
    for page in (page for section in sections.values() for page in section.pages):
        if not isinstance(page, Pointer):
            write(draft / "pages" / page.address, page)
        if not isinstance(page, File) and page.entry:
            findable.append(Row(kind=page.kind, address=page.address, **vars(page.entry)))
    write(draft / "index.html", Page("home", {"findable": findable}))
    spellings = {old: new for section in sections.values() for old, new in section.same_spellings.items()}
    for name, content in assets(request.words, sections, spellings):
        (draft / "assets" / name).write_bytes(content)


def _with_data(sections: Mapping[str, Section]) -> list[str]:
    return [name for name, section in sections.items() if section.figures and name != "quality"]


def _site_name(sections: Mapping[str, Section], words: Wording) -> str:
    own = [sections[name].site_name for name in _with_data(sections)]
    return own[0] if len(own) == 1 and own[0] else words.text("Monosashi", "ものさし")


def _shared(tables: Tables, sections: Mapping[str, Section]) -> dict[str, object]:
    """The names that every template may use."""
    parameters = tables.rows("select name, value from quality.parameters where seed like '%parameters'")
    return {
        "release": tables.one("from quality.release"),
        "parameters": {row.name: row.value for row in parameters},
        "sections": sections,
        **{name: value for section in sections.values() for name, value in section.shared.items()},
    }

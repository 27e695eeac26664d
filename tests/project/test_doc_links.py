"""Every relative link in the manual leads to a file, and every anchor to a heading of that file."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from support import PROJECT

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md")])


def parse(page: Path):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """The anchors that GitHub gives the page's headings."""
    tokens = parse(page)
    headings = (
        tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"
    )
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> list[str]:
    inline = (child for token in parse(page) for child in token.children or [])
    links = filter(None, (child.attrs.get("href") or child.attrs.get("src") for child in inline))
    return [link for link in links if not urlsplit(link).scheme and not resolves(page, link)]


def resolves(page: Path, link: str) -> bool:
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_links_resolve(page):
    assert broken_links(page) == []


def test_a_missing_file_and_a_missing_heading_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# P1: `facts` (事実)\n\n[a](#p1-facts-事実) [b](page.md#p2) ![c](gone.png) [d](https://example.org/#e)\n",
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#p2", "gone.png"]

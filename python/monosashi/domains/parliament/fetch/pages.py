"""Written questions and bills: the pages that a house's list for one session links to, saved as they are."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from urllib.parse import urljoin

from lxml.html import HtmlElement

from monosashi.domains.parliament.fetch.client import BadReplyError, Client, is_same_site
from monosashi.domains.parliament.fetch.run import Run, progress
from monosashi.domains.parliament.houses import ROMANISED
from monosashi.domains.parliament.readers import sites
from monosashi.domains.parliament.readers.written_pages import PAGE_WORDS, page_entry
from monosashi.ingest.fields import Day, peek
from monosashi.ingest.files import UnreadableFileError, decode
from monosashi.ingest.html import is_whole_page, parse_html
from monosashi.ingest.reader import SkippedFileError

# The group of a link's pattern becomes a file's name.
_WRITTEN_LINK = re.compile(r"(?:[^?#]*/)?([abst][0-9]{6,7}\.htm)")
_PROGRESS_LINK = re.compile(r"(?:[^?#]*/)?keika/([0-9A-Za-z]{1,32}\.htm)")
# Sites answer 200 with a notice during maintenance, so each kind of page is known by words of its own.
_PROGRESS_WORDS = "審議経過情報"
_BILL_CAPTIONS = ("衆法", "参法", "閣法")  # the list also has budgets, treaties and resolutions


def fetch_written_questions(client: Client, run: Run, session: int, houses: Iterable[str]) -> None:
    urls: dict[str, str] = {}
    for house in houses:
        list_url = client.url(sites.HOUSE_SITES[house], sites.question_list_path(house, session))
        with run.attempt():
            page = client.get(
                list_url, partial(_page, f"第0*{session}回国会(?:質問の一覧|質問主意書・答弁書一覧)")
            )
            links = _links(run, [page], list_url, _WRITTEN_LINK)
            urls |= {f"{ROMANISED[house]}/{session}/{name}": url for name, url in links.items()}
    _save_pages(client, run, urls, PAGE_WORDS, _written_on)


def fetch_bills(client: Client, run: Run, session: int) -> None:
    list_url = client.url(sites.HOUSE_SITES["衆議院"], sites.bill_list_path(session))
    page = client.get(list_url, partial(_page, f"第{session}回国会議案の一覧"))
    tables = [table for table in page.iter("table") if _caption(table).startswith(_BILL_CAPTIONS)]
    urls = {f"keika/{name}": url for name, url in _links(run, tables, list_url, _PROGRESS_LINK).items()}
    # A bill can lie still for months and then pass, so no date on its page says that the page is final.
    _save_pages(client, run, urls, _PROGRESS_WORDS, lambda _: None)


def _caption(table: HtmlElement) -> str:
    return "".join(caption.text_content() for caption in table.findall("caption")).strip()


def _links(run: Run, parts: Iterable[HtmlElement], list_url: str, pattern: re.Pattern[str]) -> dict[str, str]:
    """File names, and the addresses to fetch them from."""
    urls = {}
    for anchor in (anchor for part in parts for anchor in part.iter("a")):
        if link := pattern.fullmatch(anchor.get("href", "").strip()):
            if is_same_site(list_url, url := urljoin(list_url, link[0])):
                urls[link[1]] = url
            else:
                run.fail(f"{list_url} links to another site ({url})")
    if not urls:
        run.warn(f"{list_url} lists nothing to fetch.")
    return urls


def _save_pages(
    client: Client, run: Run, urls: Mapping[str, str], words: str, dated: Callable[[Path], date | None]
) -> None:
    wanted = [name for name in urls if run.wants(name, dated)]
    with progress("Fetching", len(wanted), "page") as bar:
        for name in wanted:
            with run.attempt():
                run.save(name, client.get(urls[name], partial(_checked, words)))
            bar.update()


def _page(words: str, content: bytes) -> HtmlElement:
    try:
        text = decode(content)
        page = parse_html(text)
    except UnreadableFileError as error:
        raise BadReplyError("the reply was cut short, or is not text") from error
    if not is_whole_page(text):
        raise BadReplyError("the reply was cut short")
    if not re.search(words, "".join(page.text_content().split())):
        raise BadReplyError("the reply is not the page that was asked for")
    return page


def _checked(words: str, content: bytes) -> bytes:
    _page(words, content)
    return content


def _written_on(path: Path) -> date | None:
    with suppress(UnreadableFileError, SkippedFileError):
        entry = page_entry(decode(path.read_bytes()))
        day: date | None = None if entry.problem else peek(Day, entry, "date")
        return day
    return None

"""The houses' own pages for a written question (質問本文) and for its answer (答弁本文).

Both houses print a cover with number, date and names, then a rule, then the title again and the text.
"""

import re
from collections.abc import Sequence
from typing import Any

from lxml.html import HtmlElement

from monosashi.core.numerals import ERA_OFFSETS, NUMERALS, parse_integer
from monosashi.ingest.files import UnreadableFileError
from monosashi.ingest.html import is_whole_page, page_title, parse_html, text_lines
from monosashi.ingest.reader import Entry, Problem, SkippedFileError

_HOUSE_BY_CONTENT_ID = {"mainlayout": "衆議院", "ContentsBox": "参議院"}
PAGE_WORDS = r"(?:質問|答弁書?|内閣[衆参]質.{1,5})第.{1,8}号"
"""What every such page says, once its spaces are left out."""
_RULE = "\ufffc<hr>"  # stands for the rule among the lines
_SESSION = re.compile(rf"第([{NUMERALS}]+)回国会")
_NUMBER = re.compile(rf"(質問|答弁)書?第([{NUMERALS}]+)号$")
# The cabinet's own reference. The upper house's answer pages may give no other number.
_REFERENCE = re.compile(rf"内閣[衆参]質([{NUMERALS}]+)第([{NUMERALS}]+)号")
_DATE = re.compile(rf"((?:{'|'.join(ERA_OFFSETS)})[{NUMERALS}元年月]+日)(?:提出|受領)?$")
_INDEX = re.compile(
    r"(?:第\d+回国会)?(?:質問の一覧|質問主意書・答弁書一覧|質問(?:答弁)?経過情報|質問主意書情報)"
)
_ANSWER_TITLE = re.compile(r"(?:[衆参]議院議員.+?提出)?(.+質問)に[対對]する答弁書$")
_LINKS = re.compile(r"(?:経過|(?:質問|答弁)本文\((?:HTML|PDF)\))へ(?:$| ?\|)")


def page_entry(text: str) -> Entry:
    """The page's fields. What the page lacks is None, for validation to report."""
    page = parse_html(text)
    house, cover, body = _parts(page)
    packed = ["".join(line.split()) for line in cover]
    number_at, numbered = _first(_NUMBER, packed)
    _, referred = _first(_REFERENCE, packed)
    if (identified := numbered or referred) is None:
        raise _no_document(page)
    date_at, dated = _first(_DATE, packed)
    session = _first(_SESSION, packed)[1] or referred
    fields: dict[str, Any] = {
        "is_answer": numbered is None or numbered[1] == "答弁",
        "house": house,
        "session": session and parse_integer(session[1]),
        "number": parse_integer(identified[2]),
        "date": dated and dated[1],
    }
    if fields["is_answer"]:
        heading = _ANSWER_TITLE.match(body[0]) if body else None
        fields |= {"title": heading and f"{heading[1]}主意書", "text": "\n".join(body[bool(heading) :])}
    else:
        title = _title(cover[number_at + 1 :])
        repeated = _title(body)
        is_repeated = "".join("".join(repeated).split()) == "".join("".join(title).split())
        fields |= {
            "title": "".join(title),
            "submitter": _signature(house, cover, date_at),
            "text": "\n".join(body[len(repeated) if is_repeated else 0 :]),
        }
    if not is_whole_page(text):
        return Entry("page", fields, Problem("cut short before the end of the page; fetch it again"))
    return Entry("page", fields)


def _parts(page: HtmlElement) -> tuple[str, list[str], list[str]]:
    """The house, and the lines before and after the first rule."""
    for content_id, house in _HOUSE_BY_CONTENT_ID.items():
        if (content := page.find(f".//*[@id='{content_id}']")) is not None:
            if (rule := content.find(".//hr")) is not None:
                rule.text = _RULE
            lines = [line for line in text_lines(content) if not _LINKS.match(line)]
            end = lines.index(_RULE) if rule is not None else len(lines)
            return house, lines[:end], lines[end + 1 :]
    raise _no_document(page)


def _no_document(page: HtmlElement) -> Exception:
    headings = [page_title(page), *(heading.text_content() for heading in page.iter("h1", "h2"))]
    if any(_INDEX.match("".join(heading.split())) for heading in headings):
        return SkippedFileError("an index page, which holds no question or answer")
    return UnreadableFileError(
        "not a question (質問本文) or answer (答弁本文) page of either house, or not the whole of one"
    )


def _first(pattern: re.Pattern[str], lines: Sequence[str]) -> tuple[int, re.Match[str] | None]:
    matches = ((index, pattern.match(line)) for index, line in enumerate(lines))
    return next(((index, match) for index, match in matches if match), (len(lines), None))


def _title(lines: Sequence[str]) -> Sequence[str]:
    """The opening lines up to …質問主意書: a long title may be broken over a few."""
    return next(
        (lines[: end + 1] for end, line in enumerate(lines[:3]) if line.endswith("主意書")), lines[:1]
    )


def _signature(house: str, cover: Sequence[str], date_at: int) -> str:
    """The first line of names: after 提出者 in the lower house, under the date in the upper."""
    if house == "衆議院":
        start, _ = _first(re.compile(r"提出者(?:\s|$)"), cover)
    else:
        start = date_at + 1
    lines = (line.removeprefix("提出者").strip() for line in cover[start:] if not line.endswith("殿"))
    return next(filter(None, lines), "")

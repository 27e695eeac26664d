"""Turning pages into HTML. Everything is escaped, and no template marks anything as safe."""

import math
import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from pathlib import Path

import jinja2
from jinja2.ext import Extension

from monosashi.display.site.lists import COMPACT, Choice, Column, Dates, Lists, Record, list_address, value_of
from monosashi.display.site.page import Page, address, anchor
from monosashi.display.site.wording import Wording, digits_apart

_WEB_URL = re.compile(r"https?://[^\s\x00-\x1f]+", re.IGNORECASE)


def is_web_url(value: object) -> bool:
    return isinstance(value, str) and _WEB_URL.fullmatch(value) is not None


def chart_rows(rows: Iterable[Record], fields: Mapping[str, str]) -> list[dict[str, object]]:
    """The rows, with each of the chart's fields taken from the column that `fields` names."""
    return [{field: _plain(value_of(row, column)) for field, column in fields.items()} for row in rows]


def _plain(value: object) -> object:
    if isinstance(value, float | Decimal):
        return round(float(value), 4) if math.isfinite(value) else None
    return value.isoformat() if isinstance(value, date) else value


class _Unindented(Extension):
    """A template's indentation would be repeated in thousands of pages."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class Renderer:
    def __init__(self, wording: Wording, folders: Iterable[Path], shared: Mapping[str, object]) -> None:
        """`folders` hold the templates, and `shared` the names that all of them may use."""
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader([Path(__file__).with_name("templates"), *folders]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=lambda value: "—" if value is None else value,
            extensions=["jinja2.ext.do", _Unindented],
            trim_blocks=True,
            auto_reload=False,
        )
        self._environment.policies["json.dumps_kwargs"] = COMPACT
        self.lists = Lists()
        self._environment.globals.update(
            shared,
            language=wording.language.value,
            t=wording.text,
            no_evidence=wording.no_evidence,
            address=address,
            anchor=anchor,
            list_address=list_address,
            terms=wording.group,
            digits_apart=digits_apart,
            chart_rows=chart_rows,
            paged=self.lists.paged,
            Column=Column,
            Choice=Choice,
            Dates=Dates,
        )
        self._environment.filters.update(
            term=wording.term,
            translated=wording.message,
            number=wording.number,
            exact=wording.exact,
            percent=wording.percent,
        )
        self._environment.tests["web_url"] = is_web_url

    def render(self, page: Page) -> str:
        return self._environment.get_template(f"{page.template or page.kind}.html").render(page.context)

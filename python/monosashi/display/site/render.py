"""Turning pages into HTML. Everything is escaped, and no template marks anything as safe."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from pathlib import Path

import jinja2

from monosashi.display.site.page import Page, address
from monosashi.display.site.tables import Row
from monosashi.display.site.wording import Wording, digits_apart

_WEB_URL = re.compile(r"https?://[^\s\x00-\x1f]+", re.IGNORECASE)


def is_web_url(value: object) -> bool:
    return isinstance(value, str) and _WEB_URL.fullmatch(value) is not None


def chart_data(rows: Iterable[Row | Mapping[str, object]], fields: Mapping[str, str]) -> str:
    """JSON of the rows, with each of the chart's fields taken from the column that `fields` names."""
    records = (row if isinstance(row, Mapping) else vars(row) for row in rows)
    data = [{field: _plain(record[column]) for field, column in fields.items()} for record in records]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _plain(value: object) -> object:
    if isinstance(value, float | Decimal):
        return round(float(value), 4) if math.isfinite(value) else None
    return value.isoformat() if isinstance(value, date) else value


class Renderer:
    def __init__(self, wording: Wording, folders: Iterable[Path], shared: Mapping[str, object]) -> None:
        """`folders` hold the templates, and `shared` the names that all of them may use."""
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader([Path(__file__).with_name("templates"), *folders]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=lambda value: "—" if value is None else value,
            extensions=["jinja2.ext.do"],
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.globals.update(
            shared,
            language=wording.language.value,
            t=wording.text,
            no_evidence=wording.no_evidence,
            address=address,
            digits_apart=digits_apart,
            chart_data=chart_data,
        )
        self._environment.filters.update(
            term=wording.term, number=wording.number, exact=wording.exact, percent=wording.percent
        )
        self._environment.tests["web_url"] = is_web_url

    def render(self, page: Page) -> str:
        return self._environment.get_template(f"{page.kind}.html").render(page.context)

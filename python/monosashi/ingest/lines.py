"""The line of a text file on which a record's place lies, counted as Git counts them."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from lxml import etree

from monosashi.ingest.delimited import DELIMITERS, delimited_rows
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.tables import HEADER_SEARCH_ROWS
from monosashi.ingest.xml import xml_root

Step = str | int
"""A key of an object, or a position in a list."""

_JSON = (".json", ".jsonld")
_BY_LINE = (".csv", ".tsv", ".jsonl", ".md", ".txt")
_BY_PARSER = (*_JSON, ".xml", ".html", ".htm")
_STEP = re.compile(r"\[(\d+)\]|([^.\[\]]+)")
_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str)


class Lines:
    """Finds the lines of one file. Readers note only a place, so that a build pays nothing for this."""

    def __init__(self, file: InputFile) -> None:
        self._file = file
        self._suffix = file.relative.suffix.lower()  # `.gz` has no lines, whatever it holds
        self._members: dict[int, dict[Step, tuple[int, int]]] = {}

    def of(self, place: str, field: str | None = None) -> int | None:
        """The line of the field, or else of the nearest thing around it. None stands for the whole file."""
        if self._suffix not in (*_BY_LINE, *_BY_PARSER) or place.startswith(("whole ", "page")):
            return None
        if (named := re.match(r"line (\d+)(?=$|[,.])", place)) and self._suffix in _BY_PARSER:
            return int(named[1])
        with suppress(UnreadableFileError, OSError, ValueError, IndexError):  # it was changed since
            if named:
                return self._in_git(int(named[1]))
            if place == "header":
                return self._in_git(self._header())
            steps = _steps("" if place == "top level" else place)
            if self._suffix == ".xml":
                return self._in_xml(place, steps, field)
            return self._in_json(steps, _steps(field or ""))
        return None

    @cached_property
    def _text(self) -> str:
        return self._file.text()

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self._text))]

    @cached_property
    def _line_feeds(self) -> list[int]:
        return [each.start() for each in re.finditer("\n", self._text)]

    def _line_at(self, offset: int) -> int:
        return bisect_left(self._line_feeds, offset) + 1

    def _in_git(self, line: int) -> int:
        """To a reader a lone CR ends a line too, as in a cell from an old Mac."""
        return self._line_at(self._starts[line - 1])

    def _header(self) -> int:
        """The first of the early rows with the most cells; a title above it has fewer."""
        rows = []
        for delimiter in DELIMITERS:
            with suppress(UnreadableFileError):
                for place, cells in islice(delimited_rows(self._text, delimiter), HEADER_SEARCH_ROWS):
                    rows.append(
                        (-sum(bool(cell.strip()) for cell in cells), int(place.removeprefix("line ")))
                    )
        return min(rows)[1]

    def _in_json(self, record: list[Step], field: list[Step]) -> int:
        """A record takes a field that it lacks from the objects around it, as a speech does its date."""
        for depth in range(len(record), -1, -1) if field else ():
            if self._reached([*record[:depth], field[0]])[1]:
                return self._line_at(self._reached([*record[:depth], *field])[0])
        return self._line_at(self._reached(record)[0])

    def _reached(self, steps: list[Step]) -> tuple[int, bool]:
        """Where the last step that exists begins, and whether they all do."""
        start = value = self._skip(0)
        for step in steps:
            if step == 0 and self._text[value] == "{":  # one record stands for a list of one
                continue
            if value not in self._members:
                self._members[value] = dict(self._members_of(value))
            if step not in self._members[value]:
                return start, False
            start, value = self._members[value][step]
        return start, True

    def _members_of(self, offset: int) -> Iterator[tuple[Step, tuple[int, int]]]:
        """Where each member of an object or a list begins, and where its value does."""
        opening, position, index = self._text[offset], self._skip(offset + 1), 0
        while opening in "[{" and self._text[position] not in "]}":
            key, start = index, position
            if opening == "{":
                key, position = self._passed(position)
            yield key, (start, position)
            position, index = self._passed(position)[1], index + 1

    def _passed(self, offset: int) -> tuple[Any, int]:
        value, end = _DECODER.raw_decode(self._text, offset)
        return value, self._skip(end)

    def _skip(self, offset: int) -> int:
        return next(_BETWEEN.finditer(self._text, offset)).end()

    @cached_property
    def _root(self) -> etree._Element:
        return xml_root(self._file)

    def _in_xml(self, place: str, steps: list[Step], field: str | None) -> int | None:
        """A place is a path such as `speechRecord[2]`, or ends in a tag and its id: `Round 1, debate D3`."""
        found = [self._root]
        if named := re.fullmatch(r"(.*), (\w+) (.+)", place):
            alike = [
                each for each in self._root.iter(f"{{*}}{named[2]}") if each.get("id", "").strip() == named[3]
            ]
            found = [each for each in alike if each.xpath("normalize-space(../@name)") == named[1]] or alike
        else:
            for step in steps:
                found = (
                    [found[step]] if isinstance(step, int) else list(found[0].iterdescendants(f"{{*}}{step}"))
                )
        children = (
            child for each in (found[0], *found[0].iterancestors()) for child in each.iterchildren("{*}*")
        )
        return next(
            (child for child in children if etree.QName(child).localname == field), found[0]
        ).sourceline


def _steps(path: str) -> list[Step]:
    return [int(index) if index else key for index, key in _STEP.findall(path)]

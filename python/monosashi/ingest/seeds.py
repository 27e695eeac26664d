"""The seeds as parameters: their default rows, and the reader of parameters/ that overrides them."""

import csv
import difflib
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import duckdb
import yaml
from pydantic import TypeAdapter, ValidationError

from monosashi.core.paths import SEEDS
from monosashi.ingest.fields import Day, Flag, Integer, Number, Text, shown
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.reader import Entry, Problem, Reader, Record, Reject, Row
from monosashi.ingest.retired import RETIRED_SEEDS, retirement
from monosashi.ingest.tables import TABLE_SUFFIXES, table_entries
from monosashi.ingest.workbooks import sheets

_TYPES: dict[str, TypeAdapter[Any]] = {
    "varchar": TypeAdapter(Text),
    "boolean": TypeAdapter(Flag),
    "integer": TypeAdapter(Integer),
    "double": TypeAdapter(Number),
    "decimal": TypeAdapter(Number),
    "date": TypeAdapter(Day),
}
_LIMITS = ("minimum", "maximum")
Cells = dict[str, str | None]


@dataclass(frozen=True)
class Seed:
    """A seed, keyed by its first column.

    Its YAML gives `column_types`, and under `meta`: `is_open` (users may add rows), and per column
    `choices`, `known_values` (only what the seed's own rows have), `ranges`, `patterns` (regular
    expressions for DuckDB), `python_patterns` and `optional`.
    """

    name: str
    types: Mapping[str, str]
    meta: Mapping[str, Any]
    rows: Mapping[str, Cells]
    key: str


@cache
def seeds() -> dict[str, Seed]:
    found = {}
    for properties in sorted(SEEDS.rglob("*.yml")):
        for seed in yaml.safe_load(properties.read_text(encoding="utf-8"))["seeds"]:
            name, config = seed["name"], seed["config"]
            with (properties.parent / f"{name}.csv").open(encoding="utf-8", newline="") as stream:
                rows = [{column: cell or None for column, cell in r.items()} for r in csv.DictReader(stream)]
            key = next(iter(rows[0]))
            by_key = {str(row[key]): row for row in rows}
            found[name] = Seed(name, config["column_types"], config.get("meta", {}), by_key, key)
    return found


@cache
def default_rows() -> tuple[Row, ...]:
    return tuple(_row(seed, key, cells) for seed in seeds().values() for key, cells in seed.rows.items())


def _row(seed: Seed, key: str, cells: Cells) -> Row:
    """`value` is what quality.parameters shows: the one cell that matters, or all of them as JSON."""
    values = {name: cell for name, cell in cells.items() if name not in (seed.key, "description", *_LIMITS)}
    return {
        "seed": seed.name,
        "row_key": key,
        "cells": json.dumps(cells, ensure_ascii=False),
        "value": next(iter(values.values())) if len(values) == 1 else json.dumps(values, ensure_ascii=False),
    }


def _read(file: InputFile) -> Iterator[Record | Reject]:
    """A row takes effect, is rejected or is named as retired: no default silently stands in for it."""
    if file.name.suffix not in TABLE_SUFFIXES:
        raise UnreadableFileError(
            f"parameters are read from tables ({' '.join(TABLE_SUFFIXES)}); save it as one"
        )
    name = file.name.stem
    seed = Seed(name, {}, {}, {}, RETIRED_SEEDS[name]) if name in RETIRED_SEEDS else seeds().get(name)
    if seed is None:
        raise UnreadableFileError(f"no seed is called {name}{_suggestion(name, seeds())}")
    unseen, retired = set(seed.rows), []
    for entry in table_entries(file, [seed.key]):
        if not entry.problem and (advice := retirement(name, seed.key, entry.value)):
            retired.append(advice)
            yield Record(entry.place, f"{name}.{entry.value.get(seed.key, '').strip()}", {})
            continue
        unseen.discard(entry.value.get(seed.key, "").strip())
        cells, problems = _merge(seed, entry)
        if problems:
            yield Reject(entry.place, problems)
        else:
            key = str(cells[seed.key])
            yield Record(entry.place, f"{seed.name}.{key}", {"parameter_overrides": [_row(seed, key, cells)]})
    if file.unread and (file.name.suffix != ".xlsx" or _holds_any(file, unseen)):
        raise UnreadableFileError(f"{file.unread[0]} would have no effect; correct or remove it")
    for advice in retired:
        file.name_unread(advice)


def _holds_any(workbook: InputFile, keys: Collection[str]) -> bool:
    """A sheet of notes is harmless, unless it names a row that the table does not set."""
    return any(cell.strip() in keys for _, rows in sheets(workbook) for _, cells in rows for cell in cells)


def _merge(seed: Seed, entry: Entry) -> tuple[Cells, list[Problem]]:
    """The seed's row with the entry's cells in it; a cell left out or blank keeps its default."""
    if entry.problem:
        return {}, [entry.problem]
    given, problems = {}, []
    for column, cell in entry.value.items():
        try:
            given[column] = _cell(seed, column, cell)
        except ValueError as error:
            problems.append(Problem(str(error), column, shown(cell)))
    key = given.get(seed.key, "")
    if key not in seed.rows and not seed.meta.get("is_open"):
        return {}, [Problem(f"not in {seed.name}{_suggestion(key, seed.rows)}", seed.key, shown(key))]
    cells: Cells = {**dict.fromkeys(seed.types), **seed.rows.get(key, {})}
    cells |= {column: cell for column, cell in given.items() if column not in _LIMITS}
    may_lack = {"description", *_LIMITS, *seed.meta.get("optional", ()), *entry.value}
    problems += [
        Problem("required for a new row", c) for c in cells if cells[c] is None and c not in may_lack
    ]
    problems += _without_effect(seed, key, given) if not problems else []
    ranges = {**seed.meta.get("ranges", {}), "value": [cells.get(limit) for limit in _LIMITS]}
    for column, (low, high) in ranges.items():
        if column in given and low is not None and not float(low) <= float(given[column]) <= float(high):
            problems.append(Problem(f"should be from {low} to {high}", column, given[column]))
    return cells, problems


def _without_effect(seed: Seed, key: str, given: Mapping[str, str]) -> list[Problem]:
    default = seed.rows.get(key, {})
    problems = [
        Problem(f"cannot be changed from {limit}", column, given[column])
        for column in _LIMITS
        if column in given and (limit := default.get(column)) and float(given[column]) != float(limit)
    ]
    settable = [column for column in seed.types if column not in (seed.key, "description", *_LIMITS)]
    if any(default.get(column) for column in settable) and not given.keys() & settable:
        problems.append(Problem(f"sets nothing; give its {' or '.join(settable)}", seed.key, shown(key)))
    return problems


def _cell(seed: Seed, column: str, cell: str) -> str:
    if column not in seed.types:
        raise ValueError(f"not a column of {seed.name}, which has {', '.join(seed.types)}")
    try:
        value = _TYPES[seed.types[column].partition("(")[0]].validate_python(cell)
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
    text = str(value).lower() if isinstance(value, bool) else str(value)
    choices = seed.meta.get("choices", {}).get(column, [text])
    if column in seed.meta.get("known_values", ()):
        choices = sorted({str(row[column]) for row in seed.rows.values()})
    if text not in choices:
        raise ValueError(f"should be one of {', '.join(choices)}")
    try:
        if column in seed.meta.get("patterns", ()):
            duckdb.execute("select regexp_matches('', ?)", [text]).fetchall()
        if column in seed.meta.get("python_patterns", ()):
            re.compile(text)
    except (re.error, duckdb.Error) as error:
        engine = "Python" if isinstance(error, re.error) else "RE2"
        raise ValueError(f"not a regular expression that {engine} takes ({error})") from None
    return text


def _suggestion(name: str, known: Mapping[str, object]) -> str:
    near = difflib.get_close_matches(name, known, n=1)
    # No path: a cause is published with the release.
    return f"; did you mean {near[0]}?" if near else "; see seeds/ or quality.parameters for the names"


COLUMNS = "seed varchar, row_key varchar, cells varchar, value varchar"
READER = Reader("parameters", TABLE_SUFFIXES, {"parameter_overrides": COLUMNS}, _read)

"""The Jinja of dbt's filters and groupings, such as `{{ Dimension('question__side') }}`, as SQL."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from monosashi.core.sql import identifier, literal
from monosashi.tools.dashboard.datasets import Dataset, Node

_GRAINS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")


class LeftOutError(Exception):
    """Superset cannot be given this exactly as dbt defines it. The message says why."""


@dataclass(frozen=True)
class Field:
    """A column of a dataset. As text, it is SQL."""

    column: str
    unit: str | None = None

    def grain(self, unit: str) -> Self:
        if unit.lower() not in _GRAINS:
            raise LeftOutError(f"it uses the grain {unit}")
        return replace(self, unit=unit.lower())

    def __str__(self) -> str:
        column = identifier(self.column)
        return f"date_trunc({literal(self.unit)}, {column})" if self.unit else column


def grouping(call: str, dataset: Dataset, time: str | None) -> Field:
    """What a saved query groups by. `time` is the column that `metric_time` stands for."""
    with _jinja(dataset, time) as jinja:
        field = jinja.compile_expression(call)()
    if not isinstance(field, Field):
        raise LeftOutError(f"it groups by {call}")
    return field


def condition(filters: Sequence[Node | None], dataset: Dataset, time: str | None) -> str:
    """The SQL that holds where all these filters do. It is empty if there are none."""
    texts = [part["where_sql_template"] for each in filters if each for part in each["where_filters"]]
    with _jinja(dataset, time) as jinja:
        return " and ".join(f"({jinja.from_string(text).render().strip()})" for text in texts)


@contextmanager
def _jinja(dataset: Dataset, time: str | None) -> Iterator[jinja2.Environment]:
    def named(name: str, entity_path: Sequence[str] = ()) -> Field:
        path = "__".join([*entity_path, name]).lower()
        stem, _, last = path.rpartition("__")
        if path not in dataset.paths and last in _GRAINS:
            return named(stem).grain(last)
        if column := time if path == "metric_time" else dataset.paths.get(path):
            return Field(column)
        raise LeftOutError(f"{path} is not one column of {dataset.name}, or of a model one join away")

    def timed(name: str, time_granularity_name: str = "", entity_path: Sequence[str] = ()) -> Field:
        field = named(name, entity_path)
        return field.grain(time_granularity_name) if time_granularity_name else field

    jinja = SandboxedEnvironment(undefined=jinja2.StrictUndefined)
    jinja.globals |= {"Dimension": named, "TimeDimension": timed, "Entity": named}
    try:
        yield jinja
    except (jinja2.TemplateError, TypeError) as error:
        raise LeftOutError(f"it filters or groups by more than dimensions and entities: {error}") from error

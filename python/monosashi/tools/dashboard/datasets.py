"""Each semantic model as one query of the release, with the dimensions that its entities lead to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from monosashi.core.sql import identifier, literal

Node = dict[str, Any]
"""A semantic model, a metric, a saved query or a part of one, as dbt's manifest has it."""

_KEYS = ("primary", "unique")


@dataclass(frozen=True)
class Column:
    name: str
    sql: str
    description: str | None
    is_measure: bool = False
    is_filter: bool = False


@dataclass(frozen=True)
class Dataset:
    model: Node
    sql: str
    columns: list[Column]
    paths: dict[str, str]
    """The column behind each name that MetricFlow takes, such as `question__faction`."""

    @property
    def name(self) -> str:
        return str(self.model["name"])

    @property
    def label(self) -> str:
        return str(self.model["label"] or self.name)

    @property
    def schema(self) -> str:
        return str(self.model["node_relation"]["schema_name"])


def value_column(measure: Node) -> str:
    """The column of the values that a measure aggregates. Its name must differ from the metric's."""
    return f"{measure['name']}__value"


def meta(node: Node) -> Node:
    return dict((node.get("config") or {}).get("meta") or {})


def own_dataset(model: Node, manifest: Node) -> Dataset:
    """The model's own entities, dimensions and measures. One without a description takes its column's."""
    described = manifest["nodes"][model["depends_on"]["nodes"][0]]["columns"]
    columns = [
        *(_column(element, described) for element in (*model["entities"], *model["dimensions"])),
        *(
            replace(_column(measure, described), name=value_column(measure), is_measure=True)
            for measure in model["measures"]
        ),
    ]
    keys = [
        model["primary_entity"],
        *(each["name"] for each in model["entities"] if each["type"] != "foreign"),
    ]
    paths = {
        **{entity["name"]: entity["name"] for entity in model["entities"]},
        **{
            f"{key}__{element['name']}": element["name"]
            for key in filter(None, keys)
            for element in (*model["entities"], *model["dimensions"])
        },
    }
    table = identifier(model["node_relation"]["schema_name"], model["node_relation"]["alias"])
    return Dataset(model, f"select\n    {_listed(columns)}\nfrom {table}", columns, paths)


def with_joined_dimensions(own: Dataset, others: Sequence[Dataset]) -> Dataset:
    """Adds the dimensions of each dataset that one of its entities is the key of."""
    added, joins, paths = list[Column](), list[str](), dict(own.paths)
    for entity in (each["name"] for each in own.model["entities"]):
        for other in others:
            keys = [each["name"] for each in other.model["entities"] if each["type"] in _KEYS]
            dimensions = {each["name"] for each in other.model["dimensions"]}
            if other is own or entity not in keys or not dimensions:
                continue
            alias, key = f"joined_{len(joins) + 1}", identifier(entity)
            joins.append(f"left join ({other.sql}) as {alias} on own.{key} = {alias}.{key}")
            for column in other.columns:
                if column.name in dimensions and (path := f"{entity}__{column.name}") not in paths:
                    # Under its own name where that is free, so that one filter of the dashboard serves both.
                    paths[path] = path if column.name in paths.values() else column.name
                    sql = f"{alias}.{identifier(column.name)}"
                    added.append(replace(column, name=paths[path], sql=sql, is_filter=False))
    if not added:
        return own
    sql = "\n".join([f"select\n    own.*,\n    {_listed(added)}", f"from ({own.sql}) as own", *joins])
    return Dataset(own.model, sql, [*own.columns, *added], paths)


def _column(element: Node, described: Mapping[str, Node]) -> Column:
    sql = str(element["expr"] or element["name"])
    description = element["description"] or described.get(sql, {}).get("description")
    if element.get("type") == "time":
        sql = f"date_trunc({literal(element['type_params']['time_granularity'])}, {sql})"
    return Column(element["name"], sql, description, is_filter=bool(meta(element).get("filter")))


def _listed(columns: Sequence[Column]) -> str:
    return ",\n    ".join(f"{column.sql} as {identifier(column.name)}" for column in columns)

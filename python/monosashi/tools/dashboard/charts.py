"""The charts: those of dbt's saved queries, and a number for each metric that would not be seen otherwise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from monosashi.tools.dashboard.datasets import Dataset, Node, meta
from monosashi.tools.dashboard.definitions import Definitions
from monosashi.tools.dashboard.fields import Field, LeftOutError, condition, grouping

GRID_WIDTH = 12
_ROW_LIMIT = 10_000
_NARROW_TABLE_COLUMNS = 5


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    description: str | None
    dataset: Dataset
    parameters: Node
    """Superset's settings of the chart."""
    width: int
    height: int


def charts_of(definitions: Definitions) -> list[Chart]:
    """The numbers come first. Adds a note to `definitions` for each saved query that is left out."""
    charts: list[Chart] = []
    for query in definitions.saved_queries:
        with definitions.or_left_out(f"the saved query {query['name']}"):
            charts += list(_of_query(query, definitions))
    shown = {
        name for chart in charts for name in chart.parameters.get("metrics") or [chart.parameters["metric"]]
    }
    parts = {key for name in definitions.formulas for key in definitions.metrics[name]["depends_on"]["nodes"]}
    for name in definitions.formulas:
        if name not in shown and definitions.metrics[name]["unique_id"] not in parts:
            charts.append(_number("", name, [], definitions))
    return sorted(charts, key=lambda chart: "metric" not in chart.parameters)


def _of_query(query: Node, definitions: Definitions) -> Iterator[Chart]:
    """A chart of Superset reads one dataset, so a query of several gives a chart for each."""
    asked = query["query_params"]
    if asked["limit"] is not None:
        raise LeftOutError("it has a limit")
    groups = defaultdict(list)
    for name in asked["metrics"]:
        if not (formula := definitions.formulas.get(name)):
            raise LeftOutError(f"its metric {name} is")
        groups[formula.dataset.name, formula.time].append(name)
    for (_, time), names in groups.items():
        dataset = definitions.formulas[names[0]].dataset
        kept = condition([asked["where"]], dataset, time)
        filters = [{"expressionType": "SQL", "clause": "WHERE", "sqlExpression": kept}] if kept else []
        label = query["label"] or query["name"]
        if not (fields := [grouping(call, dataset, time) for call in asked["group_by"]]):
            yield from (
                _number(query["name"], name, filters, definitions, label if kept else "") for name in names
            )
            continue
        if meta(query).get("chart") == "shares":
            settings, width = _shares(fields), GRID_WIDTH
        else:
            is_narrow = len(fields) + len(names) <= _NARROW_TABLE_COLUMNS
            settings, width = _table(fields), GRID_WIDTH // 2 if is_narrow else GRID_WIDTH
        yield Chart(
            f"{query['name']}/{names[0]}",
            label if len(groups) == 1 else f"{label}: {dataset.label}",
            query["description"],
            dataset,
            {**settings, "metrics": names, "adhoc_filters": filters, "row_limit": _ROW_LIMIT},
            width,
            height=48,
        )


def _number(
    query: str, name: str, filters: Sequence[Node], definitions: Definitions, caption: str = ""
) -> Chart:
    metric = definitions.metrics[name]
    settings = {
        "viz_type": "big_number_total",
        "metric": name,
        "adhoc_filters": filters,
        "subtitle": caption,
        "header_font_size": 0.4,
    }
    dataset = definitions.formulas[name].dataset
    return Chart(
        f"{query}/{name}", metric["label"], metric["description"], dataset, settings, GRID_WIDTH // 4, 20
    )


def _table(fields: Sequence[Field]) -> Node:
    return {
        "viz_type": "table",
        "query_mode": "aggregate",
        "groupby": [_column(field) for field in fields],
        # By its groups, because the order of a score would be a ranking.
        "timeseries_limit_metric": {
            "expressionType": "SQL",
            "sqlExpression": f"min(row({', '.join(map(str, fields))}))",
            "label": "order",
        },
        "order_desc": False,
        "show_cell_bars": False,
        "allow_render_html": False,
    }


def _shares(fields: Sequence[Field]) -> Node:
    """Stacked bars, for metrics that add up to 1."""
    return {
        "viz_type": "echarts_timeseries_bar",
        "x_axis": _column(fields[0]),
        "groupby": [_column(field) for field in fields[1:]],
        "stack": "Stack",
        "sort_series_type": "name",
        "sort_series_ascending": True,
        "orientation": "horizontal",
        "y_axis_format": ".0%",
        "truncateYAxis": True,
        "y_axis_bounds": [0, 1],
        "show_legend": True,
        "rich_tooltip": True,
    }


def _column(field: Field) -> str | Node:
    if not field.unit:
        return field.column
    return {"expressionType": "SQL", "sqlExpression": str(field), "label": f"{field.column}__{field.unit}"}

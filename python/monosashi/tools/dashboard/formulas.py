"""A dbt metric as one SQL aggregate over one dataset, so that it is right under any grouping."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from monosashi.core.sql import identifier
from monosashi.tools.dashboard.datasets import Dataset, Node, meta, value_column
from monosashi.tools.dashboard.fields import LeftOutError, condition

# As in MetricFlow, a count of no rows is null.
_AGGREGATES = {
    "sum": "sum({})",
    "min": "min({})",
    "max": "max({})",
    "average": "avg({})",
    "median": "median({})",
    "count": "sum(case when {} is null then 0 else 1 end)",
    "count_distinct": "count(distinct {})",
    "sum_boolean": "sum(case when {} then 1 else 0 end)",
}
_TEXT_OR_NAME = re.compile(r"'[^']*'|\w+")


@dataclass(frozen=True)
class Formula:
    dataset: Dataset
    sql: str
    time: str | None
    """The column that `metric_time` stands for, or None if the parts have different ones."""
    number_format: str | None = None


class Formulas:
    def __init__(self, metrics: Mapping[str, Node], datasets: Sequence[Dataset]) -> None:
        self._metrics = metrics
        self._measures = {
            each["name"]: (each, dataset) for dataset in datasets for each in dataset.model["measures"]
        }

    def of(self, name: str, filters: Sequence[Node | None] = ()) -> Formula:
        """The metric's formula, over the rows that pass `filters` and its own."""
        metric = self._metrics[name]
        parameters, filters = metric["type_params"], [*filters, metric["filter"]]
        if metric["type"] == "simple":
            formula = self._of_measure(parameters["measure"], filters)
        elif metric["type"] == "ratio":
            parts = {side: parameters[side] for side in ("numerator", "denominator")}
            formula = self._combined("cast(numerator as double) / nullif(denominator, 0)", parts, filters)
        elif metric["type"] == "derived":
            parts = {(part["alias"] or part["name"]).lower(): part for part in parameters["metrics"]}
            formula = self._combined(parameters["expr"], parts, filters)
        else:
            raise LeftOutError(f"{name} is a {metric['type']} metric")
        return replace(formula, number_format=meta(metric).get("format", formula.number_format))

    def _of_measure(self, use: Node, filters: Sequence[Node | None]) -> Formula:
        if use["name"] not in self._measures:
            raise LeftOutError(f"the release lacks the table of {use['name']}")
        measure, dataset = self._measures[use["name"]]
        if measure["non_additive_dimension"]:
            raise LeftOutError(f"{use['name']} has a non-additive dimension")
        time = measure["agg_time_dimension"] or dataset.model["defaults"]["agg_time_dimension"]
        sql = _aggregate(measure).format(identifier(value_column(measure)))
        if kept := condition([*filters, use["filter"]], dataset, time):
            sql += f" filter (where {kept})"
        if use["fill_nulls_with"] is not None:
            sql = f"coalesce({sql}, {use['fill_nulls_with']})"
        return Formula(dataset, sql, time, meta(measure).get("format"))

    def _combined(
        self, expression: str, parts: Mapping[str, Node], filters: Sequence[Node | None]
    ) -> Formula:
        if any(part["offset_window"] or part["offset_to_grain"] for part in parts.values()):
            raise LeftOutError("it looks back in time")
        formulas = {alias: self.of(part["name"], [*filters, part["filter"]]) for alias, part in parts.items()}
        first, *others = formulas.values()
        if any(other.dataset is not first.dataset for other in others):
            raise LeftOutError("its parts come from several semantic models")

        def filled(word: re.Match[str]) -> str:
            return f"({formulas[word[0].lower()].sql})" if word[0].lower() in formulas else word[0]

        time = first.time if all(other.time == first.time for other in others) else None
        return Formula(first.dataset, _TEXT_OR_NAME.sub(filled, expression), time)


def _aggregate(measure: Node) -> str:
    if measure["agg"] != "percentile":
        return _AGGREGATES[measure["agg"]]
    options = measure["agg_params"]
    function = "quantile_disc" if options["use_discrete_percentile"] else "quantile_cont"
    return f"{function}({{}}, {options['percentile']})"

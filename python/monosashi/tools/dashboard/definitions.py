"""The datasets and metrics of dbt's manifest that can be computed from a release."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import duckdb

from monosashi.tools.dashboard.datasets import Dataset, Node, own_dataset, with_joined_dimensions
from monosashi.tools.dashboard.fields import LeftOutError
from monosashi.tools.dashboard.formulas import Formula, Formulas


@dataclass
class Definitions:
    metrics: dict[str, Node]
    saved_queries: list[Node]
    datasets: list[Dataset] = field(default_factory=list)
    formulas: dict[str, Formula] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What was left out, and why."""

    @contextmanager
    def or_left_out(self, subject: str) -> Iterator[None]:
        try:
            yield
        except LeftOutError as error:
            self.notes.append(f"left out: {subject}, because {error}.")


def read_definitions(manifest: Node, release: duckdb.DuckDBPyConnection) -> Definitions:
    metrics = {metric["name"]: metric for metric in manifest["metrics"].values()}
    found = Definitions(metrics, list(manifest["saved_queries"].values()))
    own = []
    for model in manifest["semantic_models"].values():
        with found.or_left_out(f"the semantic model {model['name']}"):
            dataset = own_dataset(model, manifest)
            _try(release, dataset.sql, "the release lacks what it reads; publish a new build")
            own.append(dataset)
    found.datasets = [with_joined_dimensions(dataset, own) for dataset in own]
    formulas = Formulas(metrics, found.datasets)
    for name in metrics:
        with found.or_left_out(f"the metric {name}"):
            formula = formulas.of(name)
            _try(release, f"select {formula.sql} from ({formula.dataset.sql})", "its SQL fails")
            found.formulas[name] = formula
    return found


def _try(release: duckdb.DuckDBPyConnection, query: str, fault: str) -> None:
    try:
        release.execute(f"describe {query}")
    except duckdb.Error as error:
        raise LeftOutError(f"{fault} ({str(error).splitlines()[0]})") from error

"""The connection, datasets, charts and dashboard as the ZIP file that Superset imports."""

import io
import json
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import duckdb

from monosashi.core.paths import DATABASE_NAME
from monosashi.errors import UsageError
from monosashi.release.tables import open_release
from monosashi.tools.dashboard.charts import charts_of
from monosashi.tools.dashboard.datasets import Dataset, Node
from monosashi.tools.dashboard.definitions import Definitions, read_definitions
from monosashi.tools.dashboard.layout import filters, position, uuid_of

SLUG = "monosashi"
_VERSION = "1.0.0"
_NO_CACHE = -1
_DATABASE = uuid_of("database", SLUG)
_WHOLE_NUMBER_TYPES = ("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "HUGEINT")


@dataclass(frozen=True)
class Bundle:
    content: bytes
    lines: list[str]
    """What to tell the user."""


def bundle_of(manifest: Node, out: Path) -> Bundle:
    with open_release(out) as release:
        definitions = read_definitions(manifest, release)
        if not definitions.formulas:
            raise UsageError("\n".join([f"No metric can be computed from {out}.", *definitions.notes]))
        files = dict(_files(definitions, release, out))
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, settings in files.items():  # JSON is YAML, and a bare ZipInfo has no time of day
            text = json.dumps({"version": _VERSION, **settings}, ensure_ascii=False, indent=2)
            packed.writestr(zipfile.ZipInfo(f"{SLUG}/{name}.yaml"), text)
    chart_count = sum(name.startswith("charts/") for name in files)
    summary = (
        f"{len(definitions.formulas)} metrics, {len(definitions.datasets)} datasets, {chart_count} charts."
    )
    return Bundle(archive.getvalue(), [*definitions.notes, summary])


def _files(
    definitions: Definitions, release: duckdb.DuckDBPyConnection, out: Path
) -> Iterator[tuple[str, Node]]:
    yield "metadata", {"type": "Dashboard"}
    yield f"databases/{SLUG}", _database(out)
    for dataset in definitions.datasets:
        yield (
            f"datasets/{dataset.name}",
            _managed("dataset", dataset.name, _dataset(dataset, definitions, release)),
        )
    charts = charts_of(definitions)
    for chart in charts:
        settings = {
            "slice_name": chart.title,
            "description": chart.description,
            "viz_type": chart.parameters["viz_type"],
            "params": chart.parameters,
            "dataset_uuid": uuid_of("dataset", chart.dataset.name),
        }
        yield f"charts/{uuid_of('chart', chart.key)}", _managed("chart", chart.key, settings)
    # The dashboard opens on a tab that has data.
    filled = {each.schema for each in definitions.datasets if release.sql(each.sql).limit(1).fetchall()}
    datasets = sorted(definitions.datasets, key=lambda each: (each.schema not in filled, each.schema))
    settings = {
        "dashboard_title": "Monosashi",
        "slug": SLUG,
        "published": True,
        "position": position(charts, datasets),
        "metadata": {"native_filter_configuration": filters(datasets), "cross_filters_enabled": False},
    }
    yield f"dashboards/{SLUG}", _managed("dashboard", SLUG, settings)


def _managed(kind: str, name: str, settings: Node) -> Node:
    """Superset lets nobody edit what is managed externally, so the next import loses nobody's work."""
    return {**settings, "uuid": uuid_of(kind, name), "is_managed_externally": True}


def _database(out: Path) -> Node:
    connection = {
        "read_only": True,
        # Otherwise a query could read and write any other file, and would spill into the release's folder.
        "config": {"enable_external_access": False, "temp_directory": "", "lock_configuration": True},
    }
    settings = {
        "database_name": "Monosashi",
        # The path is a link. Superset connects anew for every query, and DuckDB follows it each time.
        "sqlalchemy_uri": f"duckdb:///{out.absolute() / DATABASE_NAME}",
        "extra": {"engine_params": {"connect_args": connection}},
        "cache_timeout": _NO_CACHE,
        "expose_in_sqllab": True,
        **dict.fromkeys(
            ("allow_dml", "allow_ctas", "allow_cvas", "allow_csv_upload", "allow_run_async"), False
        ),
    }
    return _managed("database", SLUG, settings)


def _dataset(dataset: Dataset, definitions: Definitions, release: duckdb.DuckDBPyConnection) -> Node:
    formulas = {name: each.sql for name, each in definitions.formulas.items() if each.dataset is dataset}
    types = _types(release, dataset.sql)
    return {
        "table_name": dataset.name,
        "description": dataset.model["description"],
        "database_uuid": _DATABASE,
        "schema": "main",  # the query names its own, but `superset import-directory` requires one
        "source_db_engine": "duckdb",  # or that command would rewrite the query from another dialect
        "sql": dataset.sql,
        "main_dttm_col": (dataset.model["defaults"] or {}).get("agg_time_dimension"),
        "cache_timeout": _NO_CACHE,
        "columns": [
            {
                "column_name": column.name,
                "type": types[column.name],
                "description": "One row's part of a metric." if column.is_measure else column.description,
                "is_dttm": types[column.name].startswith(("DATE", "TIMESTAMP")),
                "groupby": not column.is_measure,
                "filterable": not column.is_measure,
            }
            for column in dataset.columns
        ],
        "metrics": [
            {
                "metric_name": name,
                "verbose_name": definitions.metrics[name]["label"],
                "description": definitions.metrics[name]["description"],
                "expression": sql,
                "d3format": definitions.formulas[name].number_format or _plain_format(release, dataset, sql),
            }
            for name, sql in formulas.items()
        ],
    }


def _plain_format(release: duckdb.DuckDBPyConnection, dataset: Dataset, sql: str) -> str:
    (sql_type,) = _types(release, f"select {sql} from ({dataset.sql})").values()
    return ",d" if sql_type in _WHOLE_NUMBER_TYPES else ",.2f"


def _types(release: duckdb.DuckDBPyConnection, query: str) -> dict[str, str]:
    return {name: sql_type for name, sql_type, *_ in release.execute(f"describe {query}").fetchall()}

"""The real MetricFlow, in this process. It writes each query, and the test's connection runs it."""

from types import SimpleNamespace

import pytest
from metricflow.engine.metricflow_engine import MetricFlowEngine, MetricFlowQueryRequest
from metricflow.protocols.sql_client import SqlEngine
from metricflow.sql.render.duckdb_renderer import DuckDbSqlPlanRenderer
from metricflow_semantics.model.dbt_manifest_parser import parse_manifest_from_dbt_generated_manifest
from metricflow_semantics.model.semantic_manifest_lookup import SemanticManifestLookup


class MetricFlow:
    def __init__(self, target, database):
        manifest = parse_manifest_from_dbt_generated_manifest((target / "semantic_manifest.json").read_text())
        client = SimpleNamespace(sql_engine_type=SqlEngine.DUCKDB, sql_plan_renderer=DuckDbSqlPlanRenderer())
        self._engine, self.database = MetricFlowEngine(SemanticManifestLookup(manifest), client), database

    def __call__(self, metrics, by=""):
        """{group: values}, for metrics and groupings that are listed with spaces between them."""
        request = MetricFlowQueryRequest.create(metric_names=metrics.split(), group_by_names=by.split())
        sql = self._engine.explain(request).sql_statement.sql.replace('"monosashi_work".', "")
        columns = ", ".join([*by.split(), *metrics.split()])
        return keyed(self.database.rows(f"select {columns} from ({sql})"), len(by.split()))


def keyed(rows, key_length):
    found = {
        row[:key_length]: tuple(value if value is None else float(value) for value in row[key_length:])
        for row in rows
    }
    assert len(found) == len(rows)
    return found


def assert_same(found, expected):
    """Groups without any value may be missing on either side."""
    found, expected = (
        {key: values for key, values in each.items() if set(values) != {None}} for each in (found, expected)
    )
    assert expected
    assert found == {key: tuple(map(_nearly, values)) for key, values in expected.items()}


def _nearly(value):
    return value if value is None else pytest.approx(value, rel=1e-9, abs=1e-9)

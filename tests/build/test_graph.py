"""What enters the fingerprint of a node's code, on a stand-in for dbt's manifest."""

from types import SimpleNamespace

import pytest

from monosashi.build.dbt.graph import graph_of
from monosashi.core.paths import PROJECT


def node_of(code, macros, enabled=True, **arguments):
    node = SimpleNamespace(
        **dict.fromkeys(("name", "schema", "alias", "package_name"), "team"),
        resource_type="model",
        is_ephemeral=False,
        fqn=["team"],
        depends_on_nodes=[],
        raw_code=code,
        empty=not code,
        config=SimpleNamespace(
            materialized="table", enabled=enabled, contract=SimpleNamespace(enforced=False)
        ),
        tags=[],
        relation_name="team.team",
        unrendered_config={},
        columns={},
        test_metadata=SimpleNamespace(kwargs=arguments),
    )
    named = {
        name: SimpleNamespace(name=name, package_name="team", macro_sql=sql) for name, sql in macros.items()
    }
    return graph_of(SimpleNamespace(nodes={"a": node}, sources={}, macros=named), PROJECT).get("a")


@pytest.mark.parametrize(
    ("code", "macro"),
    [
        ("{{ share() }}", "share"),
        ("{{ newsroom__share() }}", "newsroom__share"),
        ("{{ or_default() }}", "or_default"),
        ("{{ adapter.dispatch('share')() }}", "duckdb__share"),
        ("{% set formula = share %}{{ formula() }}", "share"),
    ],
)
def test_an_edit_of_a_macro_counts_however_it_is_called(code, macro):
    assert node_of(code, {macro: "1"}).code != node_of(code, {macro: "2"}).code
    assert node_of(code, {macro: "1"}).code == node_of(code, {macro: "1", "unused": "2"}).code


def test_variables_are_found_in_the_code_its_macros_and_a_tests_arguments():
    macros = {"desk": "{{ env_var( 'DESK', 'news') }} {{ env_var('MONOSASHI_BATCH_BYTES') }}"}
    node = node_of('{{ var("season") }} {{ desk() }}', macros, expression='x < {{ var("limit") }}')
    assert node.inputs == ["env_var.DESK", "var.limit", "var.season"]


def test_no_release_waits_for_what_dbt_never_runs():
    assert node_of("select 1", {}, enabled=False) is None
    assert node_of("", {}) is None

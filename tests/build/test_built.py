"""What counts as built, after runs of dbt that are partial, fail or are killed."""

from dataclasses import replace

import pytest
from support import landed, write_files

from monosashi.build import built
from monosashi.build.built import BUILT, FAILED, NOT_RUN, OUTDATED, WAITING
from monosashi.build.dbt.graph import Node
from monosashi.build.request import Request, store_request
from monosashi.build.variables import present_values, store_values
from monosashi.core.settings import Settings

GRAPH = {
    "cases": Node("cases", "model", "cases", "1", [], ["raw.claims_cases"]),
    "step": Node("step", "ephemeral", "step", "1", ["cases"], []),
    "summary": Node("summary", "model", "summary", "1", ["step"], []),
    "unique": Node("unique", "test", "unique", "1", ["summary"], []),
    "vectors": Node("vectors", "model", "vectors", "1", [], ["raw.settings"]),
}
ALL = ("cases", "summary", "unique", "vectors")


@pytest.fixture
def work(tmp_path):
    work = landed(write_files(tmp_path, {"claims/a.jsonl": [{"case_id": "a"}]})).connection
    store_request(work, Request([tmp_path], Settings()))
    return work


def run(work, *keys, graph=GRAPH, is_killed=False, **results):
    results |= dict.fromkeys(keys, BUILT)
    built.take_back(work, results)
    built.mark_outdated(work, graph)
    if not is_killed:
        built.record_results(work, graph, results, dict.fromkeys(results), "a run")


def land(work, fingerprint):
    work.execute("update landing.fingerprints set fingerprint = ?", [fingerprint])


def test_runs_add_up(work):
    run(work, "cases", "vectors")
    assert built.unbuilt(work, GRAPH) == {"summary": NOT_RUN, "unique": WAITING}
    assert built.selection_of_unbuilt(work, GRAPH) == ["--select", "summary+"]
    run(work, "summary", unique=FAILED)
    assert built.unbuilt(work, GRAPH) == {"unique": FAILED}
    run(work, "unique")
    assert built.unbuilt(work, GRAPH) == {}


def test_a_model_that_read_old_tables_stays_out_of_date_once_they_are_new(work):
    run(work, *ALL)
    land(work, "other data")
    run(work, "summary", "unique")
    run(work, "cases")
    assert built.unbuilt(work, GRAPH) == {"summary": OUTDATED, "unique": WAITING}


def test_an_edit_outdates_what_follows_it_also_through_an_ephemeral_model(work):
    run(work, *ALL)
    edited = GRAPH | {"step": replace(GRAPH["step"], code="2")}
    assert built.unbuilt(work, edited) == {"summary": OUTDATED, "unique": WAITING}


def test_a_killed_run_leaves_nothing_that_it_may_have_touched(work):
    run(work, *ALL)
    run(work, "vectors", is_killed=True)
    assert built.unbuilt(work, GRAPH) == {"vectors": NOT_RUN}


def test_a_change_that_is_undone_after_a_killed_retry_still_counts(work):
    """`dbt retry` does not say what it has selected."""
    land(work, "first")
    run(work, *ALL)
    land(work, "second")
    run(work, is_killed=True)
    land(work, "first")
    assert built.unbuilt(work, GRAPH)["cases"] == OUTDATED


def test_another_revision_of_the_model_outdates_the_vectors(work, monkeypatch):
    monkeypatch.setattr("monosashi.text.vectors.model.LanguageModel.revision", "a")
    work.execute("create schema intermediate; create table intermediate.v as select 'a' as model_revision")
    run(work, *ALL)
    assert built.unbuilt(work, GRAPH) == {}
    monkeypatch.setattr("monosashi.text.vectors.model.LanguageModel.revision", "b")
    assert built.unbuilt(work, GRAPH) == {"vectors": OUTDATED}


def test_what_reads_a_teams_model_must_run_again_after_it(work):
    graph = GRAPH | {"cases": replace(GRAPH["cases"], is_teams=True)}
    run(work, *ALL, graph=graph)
    assert built.unbuilt(work, graph) == {}
    run(work, "cases", "unique", graph=graph)
    assert built.unbuilt(work, graph) == {"summary": OUTDATED, "unique": WAITING}
    run(work, *ALL)
    run(work, "cases")
    assert built.unbuilt(work, GRAPH) == {}


@pytest.mark.parametrize(("dbt_vars", "desk"), [({"season": 2}, "news"), ({}, "sports")])
def test_another_value_of_a_variable_outdates_the_models_that_read_it(work, monkeypatch, dbt_vars, desk):
    names = ["var.season", "env_var.DESK"]
    graph = GRAPH | {"vectors": replace(GRAPH["vectors"], inputs=names)}
    monkeypatch.setenv("DESK", "news")
    store_values(work, present_values(names))
    run(work, *ALL, graph=graph)
    store_values(work, present_values(names, {"allow_rejects": True}))
    assert built.unbuilt(work, graph) == {}
    monkeypatch.setenv("DESK", desk)
    store_values(work, present_values(names, dbt_vars))
    assert built.unbuilt(work, graph) == {"vectors": OUTDATED}

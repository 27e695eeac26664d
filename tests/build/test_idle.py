"""Which domains a build leaves out of dbt. test_builds.py shows that their empty tables are dbt's own."""

from dataclasses import replace

import pytest
from support import landed, write_files

from monosashi.build import built
from monosashi.build.dbt.graph import Node
from monosashi.build.idle import refuse_reading_idle
from monosashi.build.request import Request, store_request
from monosashi.core.settings import Settings
from monosashi.errors import UsageError


def node(name, domain, parents=(), inputs=(), contract=None):
    table = f"{domain if contract else 'main'}.{name}"
    return Node(name, "model", name, "1", list(parents), list(inputs), False, domain, table, contract)


GRAPH = {
    "cases": node("cases", "claims", inputs=["raw.claims_cases"], contract="case_id varchar"),
    "weights": node("weights", "debate", inputs=["seed.debate_parameters"]),
    "marks": node("marks", "debate", ["weights"], ["raw.debate_debates", "raw.settings"]),
    "debates": node("debates", "debate", ["marks"], contract="debate_id varchar, total double"),
    "days": node("days", None, ["debates"]),
}
CASE = {"claims/a.jsonl": [{"case_id": "a"}]}


@pytest.fixture
def work(tmp_path):
    work = landed(write_files(tmp_path, CASE)).connection
    store_request(work, Request([tmp_path], Settings()))
    return work


def test_a_domain_without_input_is_left_out_and_its_marts_are_empty(work):
    work.execute("create schema debate; create table debate.debates as select 'left by a killed run' as x")
    built.stand_in_for_idle(work, GRAPH)
    assert built.selection_of_unbuilt(work, GRAPH) == ["--exclude", "tag:debate"]
    assert built.unbuilt(work, GRAPH).keys() == {"cases", "days"}
    debates = work.table("debate.debates")
    assert (debates.columns, debates.types, len(debates)) == (
        ["debate_id", "total"],
        ["varchar", "double"],
        0,
    )


@pytest.mark.parametrize(
    "change",
    [
        "insert into landing.fingerprints values ('debate', 'some records')",
        "insert into raw.parameter_overrides (seed, cells) values ('debate_parameters', '{}')",
        "create table marks as select 'of records that are gone' as x",
    ],
)
def test_records_an_override_or_an_earlier_run_bring_it_in(work, change):
    work.execute(change)
    assert built.selection_of_unbuilt(work, GRAPH) == []


def test_so_does_a_file_that_is_yet_to_land(work):
    assert "debates" in built.unbuilt(work, GRAPH, {"raw.debate_debates"})


@pytest.mark.parametrize(("reader", "parent"), [("days", "marks"), ("debates", "cases")])
def test_so_does_reading_its_working_tables_or_another_domain(work, reader, parent):
    graph = GRAPH | {reader: replace(GRAPH[reader], parents=[parent])}
    assert built.selection_of_unbuilt(work, graph) == []


def test_so_do_records_that_reach_it_through_an_untagged_model_or_a_test_from_outside(work):
    untagged = {key: replace(GRAPH[key], domain=None) for key in ("weights", "marks")}
    work.execute("insert into landing.fingerprints values ('debate', 'some records')")
    assert built.selection_of_unbuilt(work, GRAPH | untagged) == []
    work.execute("delete from landing.fingerprints where reader = 'debate'")
    assert built.selection_of_unbuilt(work, GRAPH | {"days": replace(GRAPH["days"], kind="test")}) == []


def test_a_selection_that_reads_its_working_tables_must_make_them():
    for selected in (["days", "cases"], ["weights", "marks"]):
        refuse_reading_idle(GRAPH, {"debate"}, selected)
    with pytest.raises(UsageError, match=r"--exclude tag:debate$"):
        refuse_reading_idle(GRAPH, {"debate"}, ["marks", "debates"])


def test_a_mart_that_was_emptied_is_built_again_when_its_records_come_back(work):
    graph = {"cases": GRAPH["cases"]}
    built.record_results(work, graph, {"cases": built.BUILT}, {"cases": None}, "a run")
    work.execute("update landing.fingerprints set reader = 'gone'")
    built.stand_in_for_idle(work, graph)
    work.execute("update landing.fingerprints set reader = 'claims'")
    assert built.unbuilt(work, graph) == {"cases": built.NOT_RUN}

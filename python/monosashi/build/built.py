"""Which of dbt's models, seeds and tests are up to date in the working database, whoever ran dbt.

The table `main.built` holds how each one's last run ended, and the fingerprint of all that it was made from.
"""

from collections.abc import Collection, Mapping

import duckdb

from monosashi import domains
from monosashi.build.dbt.graph import Graph
from monosashi.build.idle import SETTINGS, empty_marts, idle_domains
from monosashi.build.language_model import has_model_changed
from monosashi.build.variables import stored_values
from monosashi.core.fingerprints import fingerprint, package_fingerprint, rows_hash
from monosashi.ingest.raw_tables import RawTable

Inputs = Mapping[str, object]
"""A fingerprint for each `raw.<table>`, each `seed.<name>` that the user overrides, and each variable."""

BUILT = "built"
FAILED = "failed"
NOT_RUN = "not run"
OUTDATED = "out of date"
WAITING = "waiting"
"""Said of whatever depends on a node that is not built."""

_COLUMNS = "node varchar, state varchar, fingerprint varchar, invocation varchar, compiled_code varchar"
_OF_THE_LANDING = ("raw.files", "raw.rejects", "raw.parameter_defaults", "raw.parameter_overrides")
_IS_LISTED = "node in (select unnest(?::varchar[]))"


def landed_inputs(work: duckdb.DuckDBPyConnection) -> Inputs:
    if not work.execute("from duckdb_tables() where schema_name = 'raw'").fetchall():
        return {}
    by_reader = dict(work.execute("select reader, fingerprint from landing.fingerprints").fetchall())
    overrides = (
        "select seed, md5(string_agg(cells, '' order by cells)) from raw.parameter_overrides group by seed"
    )
    return {
        **{f"raw.{table}": by_reader.get(each.folder) for each in domains.readers() for table in each.tables},
        **{table: work.table(table).aggregate(rows_hash()).fetchall() for table in _OF_THE_LANDING},
        **{f"seed.{seed}": cells for seed, cells in work.execute(overrides).fetchall()},
        SETTINGS: work.execute(f"from {SETTINGS} where name != 'ray' order by name").fetchall(),
        **stored_values(work),
    }


def unbuilt(work: duckdb.DuckDBPyConnection, graph: Graph, changed: Collection[str] = ()) -> dict[str, str]:
    """The state of each node that must run before a release. `changed` names inputs that are yet to land."""
    inputs = _present_inputs(work, changed)
    return _not_built(graph, _recorded(work, _fingerprints(graph, inputs)) | _idle(work, graph, inputs))


def selection_of_unbuilt(work: duckdb.DuckDBPyConnection, graph: Graph) -> list[str] | None:
    """dbt's arguments for the nodes that must run. None if none must."""
    states, idle = unbuilt(work, graph), _idle(work, graph, landed_inputs(work))
    if not states:
        return None
    left_out = sorted({f"tag:{graph[key].domain}" for key in idle})
    selection = ["--exclude", *left_out] if left_out else []
    if all(key in states or key in idle or node.kind == "ephemeral" for key, node in graph.items()):
        return selection
    firsts = (f"{graph[key].selector}+" for key, state in states.items() if state != WAITING)
    return [*selection, "--select", *firsts]


def stand_in_for_idle(work: duckdb.DuckDBPyConnection, graph: Graph) -> None:
    """Makes the empty marts of the domains that dbt need not run."""
    idle = _idle(work, graph, landed_inputs(work))
    work.begin()
    take_back(work, idle)
    empty_marts(work, {key: graph[key] for key in idle})
    work.commit()


def take_back(work: duckdb.DuckDBPyConnection, keys: Collection[str]) -> None:
    """Call it before dbt runs these nodes, so that a killed run leaves none of them counted as built."""
    _mark(work, keys, NOT_RUN)


def mark_outdated(work: duckdb.DuckDBPyConnection, graph: Graph) -> None:
    """Call it before dbt runs. What is out of date then stays so, even if the change is undone midway."""
    states = _recorded(work, _fingerprints(graph, _present_inputs(work)))
    _mark(work, [key for key, state in states.items() if state == OUTDATED], OUTDATED)


def record_results(
    work: duckdb.DuckDBPyConnection,
    graph: Graph,
    results: Mapping[str, str],
    compiled_code: Mapping[str, str | None],
    invocation: str,
) -> None:
    """Records each node's result: BUILT, FAILED or NOT_RUN. One that read an unbuilt table is out of date.

    So is one that did not run again after a team's model that it reads, whose rows may be others by now.
    """
    inputs = landed_inputs(work)
    wanted = _fingerprints(graph, inputs)
    _mark(work, _readers(graph, {key for key in results if graph[key].is_teams}), OUTDATED)
    states = _not_built(graph, {**_recorded(work, wanted), **results, **_idle(work, graph, inputs)})
    rows = [
        {
            "node": key,
            "state": OUTDATED if result == BUILT and key in states else result,
            "fingerprint": wanted[key],
            "invocation": invocation,
            "compiled_code": compiled_code[key],
        }
        for key, result in results.items()
    ]
    work.execute(f"delete from main.built where {_IS_LISTED}", [list(results)])
    _table(work).extend(rows).flush()


def work_fingerprint(work: duckdb.DuckDBPyConnection) -> str:
    """Changes whenever other data lands, and whenever dbt runs."""
    runs = f"select node, state, invocation from {_table(work).name} order by node"
    return fingerprint(sorted(landed_inputs(work).items()), work.execute(runs).fetchall())


def compiled_code(work: duckdb.DuckDBPyConnection) -> dict[str, str]:
    """The SQL that each model was built with, by dbt's unique id."""
    return dict(work.execute("select node, compiled_code from main.built").fetchall())


def _table(work: duckdb.DuckDBPyConnection) -> RawTable:
    return RawTable(work, "built", _COLUMNS, "main")


def _mark(work: duckdb.DuckDBPyConnection, keys: Collection[str], state: str) -> None:
    work.execute(f"update {_table(work).name} set state = ? where {_IS_LISTED}", [state, list(keys)])


def _readers(graph: Graph, keys: Collection[str]) -> list[str]:
    """The nodes that read the tables of `keys`, themselves or through an ephemeral model."""
    read, readers = set(keys), []
    for key, node in graph.items():
        if not read.isdisjoint(node.parents):
            readers.append(key)
            if node.kind == "ephemeral":
                read.add(key)
    return readers


def _fingerprints(graph: Graph, inputs: Inputs) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, node in graph.items():
        upstream = [*map(found.get, node.parents), *map(inputs.get, node.inputs)]
        found[key] = fingerprint(package_fingerprint(), node.code, upstream)
    return found


def _present_inputs(work: duckdb.DuckDBPyConnection, changed: Collection[str] = ()) -> Inputs:
    """What the nodes would be made from if they were built now."""
    inputs = {**landed_inputs(work), **dict.fromkeys(changed, OUTDATED)}
    if SETTINGS in inputs and has_model_changed(work):
        inputs[SETTINGS] = OUTDATED
    return inputs


def _idle(work: duckdb.DuckDBPyConnection, graph: Graph, inputs: Inputs) -> dict[str, str]:
    """The nodes that count as built without having run."""
    idle = idle_domains(work, graph, inputs)
    return {key: BUILT for key, node in graph.items() if node.domain in idle}


def _recorded(work: duckdb.DuckDBPyConnection, wanted: Mapping[str, str]) -> dict[str, str]:
    """Each node's own state, whatever its parents' are."""
    rows = work.execute(f"select node, state, fingerprint from {_table(work).name}").fetchall()
    return {
        key: OUTDATED if state == BUILT and made != wanted.get(key) else state for key, state, made in rows
    }


def _not_built(graph: Graph, own_states: Mapping[str, str]) -> dict[str, str]:
    states: dict[str, str] = {}
    for key, node in graph.items():
        state = BUILT if node.kind == "ephemeral" else own_states.get(key, NOT_RUN)
        if state != FAILED and any(parent in states for parent in node.parents):
            state = WAITING
        if state != BUILT:
            states[key] = state
    return states

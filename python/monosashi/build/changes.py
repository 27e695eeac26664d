"""Which raw tables and seeds differ from those that dbt's tables were last built from."""

import json
from collections.abc import Sequence

import duckdb

from monosashi.ingest.reader import Reader

State = dict[str, str | None]
"""A fingerprint for each `raw.<table>` and `seed.<name>` that holds anything of the user's."""

# They describe the landing itself, and feed only three small tables.
_ALWAYS = ("raw.files", "raw.rejects", "raw.parameter_overrides")
_SETTINGS = "raw.settings"
_REVISION = "model revision"


def landed_state(work: duckdb.DuckDBPyConnection, readers: Sequence[Reader]) -> State:
    by_reader = dict(work.execute("select reader, fingerprint from landing.fingerprints").fetchall())
    overrides = (
        "select seed, md5(string_agg(cells, '' order by cells)) from raw.parameter_overrides group by seed"
    )
    settings = (
        "select string_agg(value, ' ' order by name) from raw.settings where name in ('model', 'encoder')"
    )
    return {
        **{f"raw.{table}": by_reader.get(reader.folder) for reader in readers for table in reader.tables},
        **{f"seed.{seed}": fingerprint for seed, fingerprint in work.execute(overrides).fetchall()},
        _SETTINGS: work.execute(settings).fetchall()[0][0],
    }


def changed_since_built(work: duckdb.DuckDBPyConnection, state: State, model: str) -> list[str] | None:
    """The raw tables and seeds whose models must run again, or None if every model must.

    Nothing can be kept after a change of code, a run of plain dbt, or a run that failed.
    """
    if (built := _built_from(work)) is None:
        return None
    changed = _differences(state, built)
    if _SETTINGS not in changed and not is_same_model(model, built[_REVISION]):
        changed.add(_SETTINGS)
    return sorted({*changed, *_ALWAYS})


def is_built(work: duckdb.DuckDBPyConnection, readers: Sequence[Reader]) -> bool:
    """Whether dbt's tables were built from the raw tables that stand beside them."""
    built = _built_from(work)
    return built is not None and not _differences(landed_state(work, readers), built)


def _built_from(work: duckdb.DuckDBPyConnection) -> State | None:
    if not work.execute("from duckdb_tables() where table_name = 'built_from'").fetchall():
        return None
    return dict(json.loads(work.execute("from landing.built_from").fetchall()[0][0]))


def _differences(state: State, built: State) -> set[str]:
    names = (state.keys() | built.keys()) - {_REVISION}
    return {name for name in names if state.get(name) != built.get(name)}


def record_built(work: duckdb.DuckDBPyConnection, state: State, revision: str | None) -> None:
    """Notes what dbt's tables were built from. dbt_project.yml drops the note whenever dbt starts."""
    record = json.dumps({**state, _REVISION: revision})
    work.execute("create or replace table landing.built_from as select ? as state", [record])


def is_same_model(model: str, revision: str | None) -> bool:
    """Whether `model` still resolves to the revision used last time.

    Without a revision no text was embedded, so any model will do.
    """
    if revision is None:
        return True
    from monosashi.text.vectors.model import LanguageModel

    return LanguageModel(model).revision == revision

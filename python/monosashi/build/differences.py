"""The differences between two releases, one value at a time. `diff` shows them, and `history` keeps them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import duckdb

from monosashi import domains
from monosashi.core.sql import identifier, literal
from monosashi.release.watched import Watched

_TOLERANCE = 1e-9  # within which an incremental build equals a fresh one
_DIGEST_CHARACTERS = 8

# As in the input digest, files of parameters are no data, and neither are skipped ones.
_IS_DATA = "skip_reason is null and domain is distinct from 'parameters'"
CAUSES = {
    "data": Watched("quality.files", ("path",), ("sha256",), _IS_DATA),
    "parameters": Watched("quality.parameters", ("name",), ("value",)),
    "code": Watched("quality.release", (), ("package_version", "code_digest")),
    "text model": Watched(
        "quality.release", (), ("encoder", "model", "model_revision", "tokeniser", "neighbour_search")
    ),
}
RESULTS: dict[str, Watched] = {
    title: watched
    for module in domains.modules("watched").values()
    for title, watched in module.WATCHED.items()
}


@dataclass(frozen=True)
class Change:
    subject: str
    """A key of CAUSES or RESULTS."""
    key: Mapping[str, object]
    change: str
    """`added`, `removed`, `changed`, or for a file `renamed`."""
    column: str
    before: object
    after: object

    @property
    def item(self) -> str:
        """The row's name."""
        return " ".join(str(part) for part in self.key.values() if part is not None)


def differences(old: duckdb.DuckDBPyConnection, new: duckdb.DuckDBPyConnection) -> list[Change]:
    """What differs between two sets of published tables: first the possible causes, then the results."""
    found = [
        change
        for subject, watched in (CAUSES | RESULTS).items()
        for change in _compare(subject, watched.keys, _values(old, watched), _values(new, watched))
    ]
    return list(_with_renames(found))


def published_columns(release: duckdb.DuckDBPyConnection, table: str) -> set[str]:
    """A release by an earlier version may lack a table or a column."""
    listing = "select column_name from duckdb_columns() where schema_name || '.' || table_name = ?"
    return {name for (name,) in release.execute(listing, [table]).fetchall()}


def shortened(column: str, text: str) -> str:
    """The text as it is shown: of a digest, only the start."""
    return text[:_DIGEST_CHARACTERS] if column in ("code_digest", "model_revision") else text


def _with_renames(found: Sequence[Change]) -> Iterator[Change]:
    """A second data folder puts its name before every path, and that is no new data."""
    gone = {one.before: one for one in found if one.column == "sha256" and one.change == "removed"}
    come = {one.after: one for one in found if one.column == "sha256" and one.change == "added"}
    renamed = {(gone[digest].item, come[digest].item) for digest in gone.keys() & come.keys()}
    paths = {path for pair in renamed for path in pair}
    yield from (Change("data", {"path": new}, "renamed", "path", old, new) for old, new in sorted(renamed))
    yield from (one for one in found if not (one.column == "sha256" and one.item in paths))


Values = Mapping[Sequence[object], Mapping[str, object]]


def _values(release: duckdb.DuckDBPyConnection, watched: Watched) -> Values:
    present = published_columns(release, watched.table)
    if not present:
        return {}
    columns = [column for column in watched.columns if column in present]
    keys = [identifier(key) if key in present else literal(watched.newer_keys[key]) for key in watched.keys]
    selected = ", ".join([*keys, *map(identifier, columns)])
    rows = release.execute(f"select {selected} from {watched.table} where {watched.condition} order by all")
    width = len(watched.keys)
    return {row[:width]: dict(zip(columns, row[width:], strict=True)) for row in rows.fetchall()}


def _compare(subject: str, keys: Sequence[str], old: Values, new: Values) -> Iterator[Change]:
    for key in {**new, **old}:
        kind = "added" if key not in old else "removed" if key not in new else "changed"
        before, after = old.get(key, {}), new.get(key, {})
        for column in {**before, **after}:
            if kind != "changed" or not _is_same(before.get(column), after.get(column)):
                named = dict(zip(keys, key, strict=True))
                yield Change(subject, named, kind, column, before.get(column), after.get(column))


def _is_same(before: object, after: object) -> bool:
    if isinstance(before, float) and isinstance(after, float):
        return abs(before - after) <= _TOLERANCE
    return before == after

"""`quality.changes`: every watched value that a release changed.

No data folder can give it back, so each release carries the rows of the one before. dbt's snapshots would
not do: they live in the working database, which a full refresh or an upgrade throws away.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from monosashi import domains
from monosashi.build import examples
from monosashi.build.dbt.marts import Mart
from monosashi.build.differences import CAUSES, RESULTS, Change, differences, published_columns, shortened
from monosashi.build.language_model import embedding_domains
from monosashi.build.provenance import write_table
from monosashi.build.publish import next_number
from monosashi.build.up_to_date import published_files
from monosashi.core.output import first_few, json_text
from monosashi.core.ownership import Record
from monosashi.core.paths import DATABASE_NAME, PARQUET_NAME, SEEDS, OutputFolder
from monosashi.errors import MonosashiError
from monosashi.release.tables import has_table, open_release

_TABLE = "quality.changes"
_READ = {
    f"{PARQUET_NAME}/{table.replace('.', '/')}.parquet"
    for table in (_TABLE, *(watched.table for watched in (CAUSES | RESULTS).values()))
}
_NAMES_SHOWN = 5
_DESCRIPTION = (
    "One row per watched value, such as a Gold flag or a score, that differs from the release before. Every "
    "release keeps the earlier ones' rows. A first release has none."
)
_COLUMNS = {
    "release_number": (
        "integer",
        "The release that brought the change, by the number of its folder in releases/.",
    ),
    "published_at": ("timestamp", "When that release was published, in UTC."),
    "table_name": ("varchar", "The published table that holds the value, such as `claims.cases`."),
    "row_key": ("varchar", "The values that name the changed row, such as its case_id, joined by spaces."),
    "column_name": ("varchar", "The column whose value changed."),
    "change": ("varchar", "`changed`, or `added` or `removed` if the whole row came or went."),
    "old_value": ("varchar", "The value in the release before, as text. Null if it had none."),
    "new_value": ("varchar", "The value in this release, as text. Null if it has none."),
    "cause": (
        "varchar",
        "What else changed that can move this table: one or more of `data`, `parameters`, `code` and `text "
        "model`. With several, it is not known which moved the value. Null if none of them changed.",
    ),
    "cause_detail": (
        "varchar",
        "The first few changed files and parameters of the table's domain, and any change of code or model.",
    ),
    "key_values": (
        "varchar",
        "The changed row's key as a JSON object, for joins: `key_values ->> 'member_id'`.",
    ),
}


def write_history(work: duckdb.DuckDBPyConnection, out: OutputFolder) -> Mart:
    """Writes the history up to the release that is about to be published from `work`."""
    earlier = _earlier_releases(out)
    if not earlier or examples.are_left_behind(earlier[0], work):
        return write_table(work, "changes", _DESCRIPTION, _COLUMNS, [])
    with _first_intact(earlier) as before:
        rows = list(_new_rows(before, work, next_number(out)))
        mart = write_table(work, "changes", _DESCRIPTION, _COLUMNS, rows)
        if has_table(before, _TABLE):
            carried = work.from_arrow(before.table(_TABLE).to_arrow_table())
            carried.query("carried", f"insert into {_TABLE} by name from carried")
    return mart


def _earlier_releases(out: OutputFolder) -> list[Path]:
    """The current release first. A later one was finished by a killed build, and never shown."""
    kept = sorted(out.kept_releases(), reverse=True)
    shown = out.current.resolve().name if out.current.is_symlink() else None
    return [folder for folder in kept if shown is None or folder.name <= shown] or kept


def _first_intact(releases: Sequence[Path]) -> duckdb.DuckDBPyConnection:
    """Opens the latest copy of the tables that is as its build left it. Each release holds two."""
    for folder in releases:
        record, database = Record.inside(folder), folder / DATABASE_NAME
        published = published_files(folder)
        files = [file for name in _READ if (file := folder / name).exists() or name in published]
        with suppress(duckdb.Error, OSError):  # a file is gone
            if files and (not record.file.exists() or all(map(record.holds, files))):
                return open_release(folder)
        with suppress(duckdb.Error, OSError):  # gone, or a notebook holds it open for writing
            if record.holds(database):
                return duckdb.connect(database.resolve(), read_only=True)
    raise MonosashiError(
        f"The history in {_TABLE} cannot be carried on, because the releases in {releases[0].parent} were "
        "edited or damaged. Restore one from a backup, or move that folder away to start a new history."
    )


def _new_rows(
    before: duckdb.DuckDBPyConnection, after: duckdb.DuckDBPyConnection, number: int
) -> Iterator[dict[str, object]]:
    """A column that an upgrade adds has not changed, and neither has the null of a new row."""
    now = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    found = differences(before, after)
    causes = _causes_by_domain([change for change in found if change.subject in CAUSES], before, after)
    known = {subject: published_columns(before, watched.table) for subject, watched in RESULTS.items()}
    for change in found:
        if change.column in known.get(change.subject, ()) and (change.before, change.after) != (None, None):
            table = RESULTS[change.subject].table
            yield {
                "release_number": number,
                "published_at": now,
                "table_name": table,
                "row_key": change.item,
                "column_name": change.column,
                "change": change.change,
                "old_value": _text(change.before),
                "new_value": _text(change.after),
                **causes[table.partition(".")[0]],
                "key_values": json_text(change.key),
            }


def _causes_by_domain(
    causes: Sequence[Change], before: duckdb.DuckDBPyConnection, work: duckdb.DuckDBPyConnection
) -> dict[str, dict[str, str | None]]:
    """The columns `cause` and `cause_detail`. A file or a seed of one domain moves nothing in another."""
    homes = {seed.stem: seed.parent.name for seed in SEEDS.glob("*/*.csv")}
    for release in (before, work):
        homes |= dict(release.execute("select path, domain from quality.files").fetchall())
    embedding = embedding_domains(work)

    def can_move(cause: Change, domain: str) -> bool:
        if cause.subject == "text model":  # it has no revision until some text is embedded
            return domain in embedding and None not in (cause.before, cause.after)
        home = homes.get(cause.item.partition(".")[0] if cause.subject == "parameters" else cause.item)
        if cause.change == "renamed" and _below(home, cause.before) == _below(home, cause.after):
            return False  # only the data folder's name before it came, went or changed
        return home == domain or home not in domains.NAMES

    columns = {}
    for domain in domains.NAMES:
        own = [cause for cause in causes if can_move(cause, domain)]
        named = {subject: [_named(each) for each in own if each.subject == subject] for subject in CAUSES}
        columns[domain] = {
            "cause": ", ".join(subject for subject, names in named.items() if names) or None,
            "cause_detail": "; ".join(first_few(names, _NAMES_SHOWN) for names in named.values() if names)
            or None,
        }
    return columns


def _below(folder: str | None, path: object) -> str:
    return str(path).lower().rpartition(f"{folder}/")[2]


def _named(cause: Change) -> str:
    if cause.subject == "data" or cause.change != "changed":
        return f"{cause.change} {cause.item}"
    before, after = (shortened(cause.column, str(value)) for value in (cause.before, cause.after))
    return f"{cause.item or cause.column} {before} → {after}"


def _text(value: object) -> str | None:
    return value if value is None or isinstance(value, str) else json_text(value)

"""`quality.checks` and `quality.release`: the two tables that can only be written after dbt has run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

import duckdb

from monosashi.build.checks.expectations import Check
from monosashi.build.dbt.marts import Mart
from monosashi.build.dbt.project import Project
from monosashi.build.language_model import model_revision
from monosashi.build.variables import stored_values
from monosashi.core.fingerprints import code_fingerprint, fingerprint
from monosashi.core.version import VERSION
from monosashi.ingest.raw_tables import RawTable
from monosashi.release.tables import has_table
from monosashi.release.versions import FORMAT_VERSION
from monosashi.text.tokens import dictionary_version

_NEIGHBOURS = "intermediate.int_parliament__neighbours"
_CHECKS = {
    "stage": (
        "varchar",
        "When the check ran: `input` on a raw table before dbt, `output` on a published table after it, "
        "`release` against the release before. A `release` check is listed only if it warned.",
    ),
    "suite": (
        "varchar",
        "The table that was checked, which is also the name of its file in expectations/.",
    ),
    "expectation": (
        "varchar",
        "The kind of check: its name in Great Expectations, or `rows_kept` or `scores_steady` for a check "
        "against the release before.",
    ),
    "subject": (
        "varchar",
        "The columns that the check looks at. Null if it looks at the table as a whole.",
    ),
    "status": (
        "varchar",
        "The check's result: `passed`, `warned`, or `skipped` if its input folders hold no records.",
    ),
    "success": (
        "boolean",
        "Whether the expectation was met. Null if the check was skipped.",
    ),
    "unexpected_count": (
        "bigint",
        "Number of rows that break the expectation. Null if it was skipped or judges no single rows.",
    ),
    "detail": (
        "varchar",
        "What the check expected and found, or why it was skipped. Null if it passed.",
    ),
}
_RELEASE = {
    "format_version": (
        "integer",
        "Version of the layout in which the release is stored.",
    ),
    "package_version": (
        "varchar",
        "Version of Monosashi that built the release.",
    ),
    "encoder": (
        "varchar",
        "How sentences became vectors: `fast` from their words' vectors, `full` by the model itself.",
    ),
    "model": (
        "varchar",
        "The sentence-transformers model that the build was given: a hub name or a folder.",
    ),
    "model_revision": (
        "varchar",
        "The language model's hub commit, or a hash of its folder. Null if no text was embedded.",
    ),
    "tokeniser": (
        "varchar",
        "Versions of the tokeniser SudachiPy and of its dictionary.",
    ),
    "neighbour_search": (
        "varchar",
        "How each question's most similar earlier utterances were found for P3: `exact`, or `faiss` if "
        "any question used the approximate index.",
    ),
    "input_digest": (
        "varchar",
        "SHA-256 over the names and contents of the data files that were read.",
    ),
    "parameter_digest": (
        "varchar",
        "SHA-256 over the values of all parameters in force.",
    ),
    "code_digest": (
        "varchar",
        "SHA-256 over all code, models, seeds and checks that can change a published table, a team's own "
        "included.",
    ),
    "digest": (
        "varchar",
        "SHA-256 over the release's data, parameters, code, language model and tokeniser. Two releases "
        "with the same digest were built from the same inputs.",
    ),
}


def check_rows(checks: Iterable[Check]) -> list[dict[str, object]]:
    return [
        {**asdict(check), "success": None if check.status == "skipped" else check.status == "passed"}
        for check in checks
    ]


def write_provenance(
    work: duckdb.DuckDBPyConnection, checks: Sequence[Check], project: Project
) -> list[Mart]:
    settings = dict(work.execute("select name, value from raw.settings").fetchall())
    inputs = "select path, sha256 from raw.files where skip_reason is null and reader != 'parameters'"
    own = project.fingerprint
    release = {
        "format_version": FORMAT_VERSION,
        "package_version": VERSION,
        "encoder": settings["encoder"],
        "model": settings["model"],
        "model_revision": model_revision(work),
        "tokeniser": dictionary_version(),
        "neighbour_search": _neighbour_search(work),
        "input_digest": fingerprint(*work.execute(f"{inputs} order by all").fetchall()),
        "parameter_digest": fingerprint(
            *work.execute("select name, value from quality.parameters order by all").fetchall()
        ),
        "code_digest": fingerprint(code_fingerprint(), own) if own else code_fingerprint(),
    }
    release["digest"] = fingerprint(*release.values(), *stored_values(work).items())
    return [
        write_table(
            work, "checks", "One row per expectation run for this release.", _CHECKS, check_rows(checks)
        ),
        write_table(work, "release", "One row: what this release was built from.", _RELEASE, [release]),
    ]


def write_table(
    work: duckdb.DuckDBPyConnection,
    name: str,
    description: str,
    columns: Mapping[str, tuple[str, str]],
    rows: Sequence[Mapping[str, object]],
) -> Mart:
    """Writes a table of the schema `quality`. `columns` has each one's type and description."""
    declared = ", ".join(f"{column} {kind}" for column, (kind, _) in columns.items())
    work.execute(f"drop table if exists quality.{name}")
    RawTable(work, name, declared, "quality").extend(map(dict, rows)).flush()
    return Mart("quality", name, description, {column: text for column, (_, text) in columns.items()})


def _neighbour_search(work: duckdb.DuckDBPyConnection) -> str:
    approximate = f"select search from {_NEIGHBOURS} where search != 'exact' limit 1"
    found = has_table(work, _NEIGHBOURS) and work.execute(approximate).fetchone()
    return str(found[0]) if found else "exact"

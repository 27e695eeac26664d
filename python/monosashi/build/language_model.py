"""Which revision of the language model made the vectors in the working database."""

import duckdb

from monosashi.core.sql import identifier


def model_revision(work: duckdb.DuckDBPyConnection) -> str | None:
    """The revision of the language model that embedded the texts, or None if none was embedded.

    Every dbt model that embeds text has it in a column `model_revision`.
    """
    return min(_revisions(work), default=None)


def has_model_changed(work: duckdb.DuckDBPyConnection) -> bool:
    """Whether some vectors were made by another revision than the one that the landed settings name now."""
    ((model,),) = work.execute("select value from raw.settings where name = 'model'").fetchall()
    return not all(is_same_model(model, revision) for revision in _revisions(work))


def is_same_model(model: str, revision: str | None) -> bool:
    """Whether `model` still resolves to the revision used last time.

    Without a revision no text was embedded, so any model will do.
    """
    if revision is None:
        return True
    from monosashi.text.vectors.model import LanguageModel

    return LanguageModel(model).revision == revision


def embedding_domains(work: duckdb.DuckDBPyConnection) -> set[str]:
    return {table.removeprefix("int_").partition("__")[0] for table in _embedded_tables(work)}


def _embedded_tables(work: duckdb.DuckDBPyConnection) -> list[str]:
    tables = """
        select table_name from duckdb_columns()
        where schema_name = 'intermediate' and column_name = 'model_revision'
    """
    return [table for (table,) in work.execute(tables).fetchall()]


def _revisions(work: duckdb.DuckDBPyConnection) -> set[str]:
    queries = (
        f"select max(model_revision) from intermediate.{identifier(t)}" for t in _embedded_tables(work)
    )
    return {revision for query in queries for (revision,) in work.execute(query).fetchall() if revision}

"""The `text_cache` materialization under plain dbt."""

import shutil

import duckdb
from support import run_dbt

from monosashi.core.paths import OutputFolder

CACHE = "int_parliament__analysis_cache"


def test_a_run_renews_stale_rows_and_only_a_full_refresh_forgets_deleted_texts(examples_out, tmp_path):
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)

    def execute(statement):
        with duckdb.connect(OutputFolder(out).work_database) as work:
            return work.execute(statement.format(f"intermediate.{CACHE}")).fetchall()

    keys = "select text_hash, fingerprint from {} order by all"
    before = execute(keys)
    execute("update {0} set fingerprint = 'stale' where text_hash = (select min(text_hash) from {0})")
    execute("insert into {} (text_hash, fingerprint) values ('gone', 'old')")
    run_dbt(out, "run", "--select", CACHE)
    assert execute(keys) == [*before, ("gone", "old")]
    run_dbt(out, "run", "--select", CACHE, "--full-refresh")
    assert execute(keys) == before

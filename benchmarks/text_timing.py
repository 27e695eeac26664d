"""Times the text path, and Sudachi alone, on the texts of data folders."""

import multiprocessing
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from monosashi.core.paths import SEEDS, OutputFolder
from monosashi.core.settings import DEFAULT_MODEL
from monosashi.core.sql import literal
from monosashi.domains.parliament.compute.caches import new_analyses, new_vectors
from monosashi.text.batches import core_count

_TEXTS = """
    create table texts as
    select md5(body) as text_hash, body
    from (
        select body from loaded.raw.parliament_speeches
        union all select unnest([question, answer]) from loaded.raw.parliament_written_questions
        union all select text from loaded.raw.parliament_posts
    )
    where body is not null
"""
_SUDACHI_CHARACTERS = 10_000  # it refuses more than 49,149 bytes
_TEXTS_PER_TASK = 200


def load_texts(data: Sequence[Path], scratch: Path) -> duckdb.DuckDBPyConnection:
    """A database in `scratch` with the table `texts`: speeches, written questions and answers, and posts."""
    with tempfile.TemporaryDirectory(dir=scratch) as out:
        command: list[str | Path] = [sys.executable, "-m", "monosashi", "load", *data, "--out", out]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        connection = duckdb.connect(scratch / "texts.duckdb", config={"memory_limit": "1500MB"})
        path = literal(str(OutputFolder(Path(out)).work_database))
        connection.execute(f"attach {path} as loaded (read_only); {_TEXTS}; detach loaded")
    return connection


def character_count(connection: duckdb.DuckDBPyConnection) -> int:
    return int(connection.execute("select sum(length(body)) from texts").fetchall()[0][0])


def text_path_seconds(connection: duckdb.DuckDBPyConnection) -> float:
    """What a build's two incremental models do, storing included: sentences, words and facts, then vectors.

    A build embeds less, as it leaves out what chairs say.
    """
    lexicon = connection.read_csv(str(SEEDS / "parliament" / "fact_lexicon.csv"))
    settings = connection.sql(f"values ('encoder', 'fast'), ('model', '{DEFAULT_MODEL}')")
    with closing(connection.cursor()) as writer:
        start = time.perf_counter()
        writer.from_arrow(new_analyses(connection.table("texts"), lexicon, settings, None)).create("analyses")
        analysed = connection.table("analyses").select("*, []::integer[] as formula_numbers")
        writer.from_arrow(new_vectors(analysed.select("* exclude (spans)"), settings, None)).create("vectors")
        seconds = time.perf_counter() - start
        writer.execute("drop table analyses; drop table vectors")
    return seconds


def bare_sudachi_seconds(connection: duckdb.DuckDBPyConnection) -> float:
    """B: on all cores, reading each token's surface, part of speech and offsets. Start-up is not counted."""
    texts = [text for (text,) in connection.execute("select body from texts").fetchall()]
    tasks = [texts[start : start + _TEXTS_PER_TASK] for start in range(0, len(texts), _TEXTS_PER_TASK)]
    context = multiprocessing.get_context("spawn")
    ready = context.Barrier(core_count() + 1)
    with ProcessPoolExecutor(core_count(), context, _get_ready, (ready,)) as pool:
        results = pool.map(_tokenise, [[]] * core_count() + tasks)
        ready.wait()
        start = time.perf_counter()
        list(results)
        return time.perf_counter() - start


def _get_ready(ready: Any) -> None:
    _tokeniser()
    ready.wait()


def _tokenise(texts: list[str]) -> None:
    for text in texts:
        for start in range(0, len(text), _SUDACHI_CHARACTERS):
            for token in _tokeniser().tokenize(text[start : start + _SUDACHI_CHARACTERS]):
                _ = token.surface(), token.part_of_speech(), token.begin(), token.end()


@cache
def _tokeniser() -> Any:
    import sudachipy  # type: ignore[import-untyped]

    return sudachipy.Dictionary(dict="core").tokenizer()

"""Times the text path beside its baseline, GiNZA's entities and then the transformer on every sentence.

    make benchmark DATA=folder

Both get the same seeded sample of speeches. Loading models and dictionaries is timed only in the cold
run. The sample is too small for the pool, so the text path tokenises it on one core.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import duckdb

from monosashi import domains
from monosashi.domains.parliament.caches import new_analyses, new_vectors
from monosashi.ingest.landing import assign_readers, land
from monosashi.paths import SEEDS
from monosashi.settings import DEFAULT_MODEL
from monosashi.text.sentences import split_sentences

Connection = duckdb.DuckDBPyConnection
_SAMPLE = """
    create table sample as
    select md5(body) as text_hash, body from (select distinct body from raw.parliament_speeches)
    where length(body) <= 10000  -- GiNZA takes no more in one call
    qualify sum(length(body)) over (order by text_hash) <= ?
"""
_TARGET_RATIO = 50


def text_path_seconds(connection: Connection) -> float:
    """What a build's two incremental models do: sentences, words and facts, then vectors."""
    lexicon = connection.read_csv(str(SEEDS / "parliament" / "fact_lexicon.csv"))
    settings = connection.sql(f"values ('encoder', 'fast'), ('model', '{DEFAULT_MODEL}')")
    start = time.perf_counter()
    analyses = new_analyses(connection.table("sample"), lexicon, None).read_all()
    texts = connection.from_arrow(analyses).select("*, []::integer[] as formula_numbers")
    new_vectors(texts, settings, None).read_all()
    return time.perf_counter() - start


def ginza_seconds(texts: list[str], python: Path) -> float:
    command = [python, Path(__file__).with_name("ginza_entities.py")]
    return float(subprocess.check_output(command, input=json.dumps(texts), text=True))


def transformer_seconds(texts: list[str]) -> float:
    from sentence_transformers import SentenceTransformer

    transformer = SentenceTransformer(DEFAULT_MODEL)
    sentences = [sentence for text in texts for sentence in split_sentences(text)]
    start = time.perf_counter()
    transformer.encode(sentences)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a data folder with parliament/minutes")
    parser.add_argument("--ginza-python", type=Path, required=True)
    parser.add_argument("--characters", type=int, default=200_000)
    arguments = parser.parse_args()
    connection = duckdb.connect()
    land(connection, assign_readers([arguments.data], domains.readers()), domains.readers())
    connection.execute(_SAMPLE, [arguments.characters])
    texts = [text for (text,) in connection.execute("select body from sample").fetchall()]
    characters = sum(map(len, texts))
    with tempfile.TemporaryDirectory() as empty:
        os.environ["MONOSASHI_CACHE"] = empty
        cold, warm = text_path_seconds(connection), text_path_seconds(connection)
    ginza, transformer = ginza_seconds(texts, arguments.ginza_python), transformer_seconds(texts)
    baseline = ginza + transformer
    print(f"{len(texts):,} speeches, {characters:,} characters, {os.cpu_count()} cores")
    for name, seconds in (
        ("GiNZA", ginza),
        ("transformer by sentence", transformer),
        ("baseline, the two in turn", baseline),
        ("text path, word table cold", cold),
        ("text path, word table warm", warm),
    ):
        print(
            f"{name:28}{seconds:8.2f} s{characters / seconds:10,.0f} characters/s{baseline / seconds:8.1f}×"
        )
    if baseline / warm < _TARGET_RATIO:
        raise SystemExit(f"The warm text path is less than {_TARGET_RATIO} times as fast as the baseline.")


if __name__ == "__main__":
    main()

"""The obvious route that the text path replaces: GiNZA's entities, then the transformer on every sentence."""

import json
import subprocess
import time
from pathlib import Path

import duckdb

from monosashi.core.settings import DEFAULT_MODEL
from monosashi.text.sentences import split_sentences

_SAMPLE = """
    select body from (select distinct text_hash, body from texts)
    where length(body) <= 10000  -- GiNZA takes no more in one call
    qualify sum(length(body)) over (order by text_hash) <= ?
"""


def baseline_speed(texts: duckdb.DuckDBPyConnection, ginza_python: Path, characters: int) -> float:
    """Characters a second, on a seeded sample: all texts would take hours. Loading models is not timed."""
    sample = [text for (text,) in texts.execute(_SAMPLE, [characters]).fetchall()]
    ginza, transformer = ginza_seconds(sample, ginza_python), transformer_seconds(sample)
    sampled = sum(map(len, sample))
    print(f"Baseline on {sampled:,} characters: GiNZA {ginza:.1f} s, transformer {transformer:.1f} s")
    return sampled / (ginza + transformer)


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

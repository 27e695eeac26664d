"""The two caches on a few texts, for a process that a test spawns."""

import os

import duckdb
import pyarrow as pa

from monosashi.core.paths import SEEDS
from monosashi.domains.parliament.compute.caches import new_analyses, new_vectors
from monosashi.text import batches
from monosashi.text.facts import analysis
from monosashi.text.ray import cluster
from monosashi.text.vectors.model import language_model

_SUBJECTS = ("予算", "年金", "漁港の防波堤", "子育て支援の給付金")


def text_path(encoder, model, address=None, environment=(), window_bytes=None, dictionary=None):
    os.environ.update(environment)
    if window_bytes:
        analysis.BATCH_TEXTS, batches._WINDOW_BYTES = 5, window_bytes
    if dictionary:
        cluster.dictionary_version = lambda: dictionary
    bodies = [
        f"{subject}に{amount}億円を充てます。御理解ください。"
        for subject in _SUBJECTS
        for amount in (1, 2, 3)
    ]
    database = duckdb.connect()
    database.execute(
        "create table texts as select md5(body) as text_hash, body from unnest(?) as t (body)", [bodies]
    )
    database.execute("create table settings (name varchar, value varchar)")
    database.executemany(
        "insert into settings values (?, ?)", [("encoder", encoder), ("model", model), ("ray", address)]
    )
    lexicon, settings = (
        database.read_csv(str(SEEDS / "parliament/fact_lexicon.csv")),
        database.table("settings"),
    )
    analyses = new_analyses(database.table("texts"), lexicon, settings, None).read_all()
    vectors = new_vectors(
        database.from_arrow(analyses).select("*, [2] as formula_numbers"), settings, None
    ).read_all()
    return [table.sort_by("text_hash").to_pylist() for table in (analyses, vectors)]


def processes_of_blocks(model, address, environment):
    """The process that each block of a step with a language model ran in."""
    os.environ.update(environment)
    window = [pa.record_batch({"number": range(8)})]
    done = cluster.Cluster(address).map(
        lambda _: pa.record_batch({"process": [os.getpid()]}), window, language_model(model)
    )
    return [process for batch in done for process in batch["process"].to_pylist()]

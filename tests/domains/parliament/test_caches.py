"""The two caches, without dbt: what they compute again, and what they leave alone."""

import hashlib

import duckdb
import numpy as np
import pyarrow as pa
import pytest

from monosashi.core.paths import SEEDS
from monosashi.domains.parliament.compute import caches
from monosashi.modelkit import text_cache
from monosashi.text import batches, tokens
from monosashi.text.facts import analysis
from monosashi.text.vectors import embedding
from monosashi.text.vectors.model import LanguageModel, language_model

TEXTS = [
    "予算について伺います。",
    "年金を見直します。",
    "漁港の防波堤を直す。",
    "予算について伺います。",
    "はい。",
]


class Caches:
    """Runs and stores the two models as dbt does."""

    def __init__(self, model):
        self.connection, self.model, self.tables = duckdb.connect(), model, set()

    def update(self, texts):
        """Returns how many texts were analysed, and how many embedded."""
        database = self.connection
        database.execute(
            "create or replace table texts as select md5(body) as text_hash, body from unnest(?) as t (body)",
            [texts],
        )
        lexicon = database.read_csv(str(SEEDS / "parliament/fact_lexicon.csv"))
        settings = database.sql(f"values ('encoder', 'fast'), ('model', '{self.model}')")
        new = caches.new_analyses(database.table("texts"), lexicon, settings, self.cached("analyses"))
        analysed = self.store("analyses", new)
        wanted = database.sql(
            "select *, []::integer[] as formula_numbers from analyses semi join texts using (text_hash)"
        )
        return analysed, self.store("vectors", caches.new_vectors(wanted, settings, self.cached("vectors")))

    def cached(self, name):
        return self.connection.table(name) if name in self.tables else None

    def store(self, name, rows):
        self.tables.add(name)
        counts = []
        counted = (counts.append(len(batch)) or batch for batch in rows)
        with self.connection.cursor() as cursor:
            text_cache.store(cursor, name, pa.RecordBatchReader.from_batches(rows.schema, counted))
        return sum(counts)

    def contents(self):
        return [self.cached(name).order("text_hash").fetchall() for name in sorted(self.tables)]


@pytest.fixture
def encoded(monkeypatch):
    """The words that were put to the model, which is stood in for by a hash."""
    words = []

    def encode(model, texts, unit):
        words.extend(texts)
        digests = (hashlib.shake_128((model.revision + text).encode()).digest(16) for text in texts)
        return np.array([list(digest) for digest in digests], np.float32)

    monkeypatch.setattr(LanguageModel, "encode", encode)
    return words


@pytest.fixture
def model(tmp_path, monkeypatch, encoded):
    monkeypatch.setenv("MONOSASHI_CACHE", str(tmp_path / "cache"))
    (tmp_path / "model").mkdir()
    (tmp_path / "model/weights").write_text("one")
    return tmp_path / "model"


@pytest.mark.parametrize("few", [0, 5000])
def test_only_new_texts_and_words_are_worked_on(model, encoded, monkeypatch, few):
    monkeypatch.setattr(caches, "_FEW_TEXTS", few)
    grown, more = Caches(model), [*TEXTS, "予算と灯台を見直します。", "予算と灯台を見直します。"]
    assert grown.update(TEXTS) == (4, 4)
    encoded.clear()
    assert grown.update(TEXTS) == (0, 0)
    assert grown.update(more) == (1, 1)
    assert encoded == ["灯台"]
    fresh = Caches(model)
    fresh.update(more)
    assert grown.contents() == fresh.contents()


def test_windows_change_nothing(model, monkeypatch):
    whole, in_windows = Caches(model), Caches(model)
    whole.update(TEXTS)
    monkeypatch.setattr(analysis, "BATCH_TEXTS", 1)
    monkeypatch.setattr(batches, "_WINDOW_BYTES", 1)
    in_windows.update(TEXTS)
    assert in_windows.contents() == whole.contents()


def test_new_weights_under_the_same_name_embed_again_and_tokenise_nothing(model):
    kept = Caches(model)
    kept.update(TEXTS)
    vectors = "select vector from vectors where vector is not null"
    before = set(kept.connection.sql(vectors).fetchall())
    (model / "weights").write_text("two")
    language_model.cache_clear()
    assert kept.update(TEXTS) == (0, 4)
    assert before and before.isdisjoint(kept.connection.sql(vectors).fetchall())


def test_a_new_dictionary_tokenises_and_embeds_again(model, monkeypatch, request):
    kept = Caches(model)
    kept.update(TEXTS)
    monkeypatch.setattr(tokens, "dictionary_version", lambda: "another")
    analysis._prepared.cache_clear()
    request.addfinalizer(analysis._prepared.cache_clear)
    assert kept.update(TEXTS) == (4, 4)
    assert kept.update(TEXTS) == (0, 0)
    assert [len(rows) for rows in kept.contents()] == [4, 4]


@pytest.mark.parametrize(
    ("module", "step", "left"), [(analysis, "analyse_batch", (2, 4)), (embedding, "embed_batch", (0, 2))]
)
def test_a_pass_that_is_cut_off_goes_on_from_there(model, monkeypatch, module, step, left):
    whole, cut = Caches(model), Caches(model)
    whole.update(TEXTS)
    monkeypatch.setattr(analysis, "BATCH_TEXTS", 1)
    monkeypatch.setattr(batches, "_WINDOW_BYTES", 1)
    monkeypatch.setattr(text_cache, "_PART_SECONDS", 0)
    steps = iter([getattr(module, step)] * 2)

    def fail(*arguments, **named):
        raise OSError("cut off")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="cut off"):
        patch.setattr(module, step, lambda *arguments, **named: next(steps, fail)(*arguments, **named))
        cut.update(TEXTS)
    assert cut.update(TEXTS) == left
    assert cut.contents() == whole.contents()


def test_a_cache_with_other_columns_is_made_anew(model):
    whole, older = Caches(model), Caches(model)
    whole.update(TEXTS)
    older.store("analyses", pa.table({"text_hash": ["a"], "fingerprint": ["b"], "words": [1]}).to_reader())
    assert older.update(TEXTS) == (4, 4)
    assert older.contents() == whole.contents()

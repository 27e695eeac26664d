"""The user's cache folder: it holds no private text, and damage to it changes no result."""

import hashlib
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import duckdb
import numpy as np
import pytest

from monosashi.build.dbt import parse_cache
from monosashi.build.dbt.project import OURS
from monosashi.domains.feedback.compute.comment_vectors import CommentVectors
from monosashi.text.ray import cluster
from monosashi.text.vectors.model import LanguageModel
from monosashi.text.vectors.reference import reference_sentences, reference_shares
from monosashi.text.vectors.vector_table import clear_private_texts, stored_vectors

WORDS = list(reference_shares())[:300]
SHIPPED = [reference_sentences()[0], "数字の裏付けがない"]
PUBLIC = [*WORDS, "防波堤", *SHIPPED]
PRIVATE = [
    "社長は来月辞める",
    "弱すぎ",
    "The CFO is leaving",
    "コレハヒミツノコメントデス",
    "thecfoisleaving",
    "https://example.com/secret",
    "taro@example.co.jp",
    "東京都千代田区霞が関九丁目九番",
    "とても長い意見" * 9000,
]
DAMAGE = {
    "emptied": lambda content: b"",
    "halved": lambda content: content[: len(content) // 2],
    "end cut": lambda content: content[:-100],
    "garbage": lambda content: hashlib.shake_128(content).digest(len(content)),
    "hole": lambda content: content[:150] + b"\xff" * 200 + content[350:],
}


class Model:
    """Its vectors are hashes of the texts."""

    def __init__(self, revision="a"):
        self.revision, self.asked = revision, []

    def encode(self, texts, unit):
        self.asked += texts
        return np.array([vector(text) for text in texts])


def vector(text):
    return np.array(list(hashlib.shake_128(text.encode()).digest(64)), np.float32) / 7


def stored(text):
    return vector(text).astype("<f2").tobytes()


def is_right(model, texts):
    return stored_vectors(model, texts, SHIPPED).astype("<f2").tobytes() == b"".join(map(stored, texts))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOSASHI_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    return tmp_path / "cache"


def add_as_first_release(cache, texts, revision="a"):
    path = cache / f"vectors-1-{revision}.sqlite"
    with closing(sqlite3.connect(path)) as table, table:
        table.execute("pragma secure_delete = off")
        table.execute("create table if not exists vectors (text text primary key, vector blob not null)")
        table.executemany("insert or ignore into vectors values (?, ?)", [(t, stored(t)) for t in texts])
    return path


def leaked(cache):
    content = b"".join(path.read_bytes() for path in cache.iterdir())
    return [text[:30] for text in PRIVATE if text[:30].encode() in content or stored(text) in content]


def test_only_public_texts_are_kept(cache):
    first, second = Model(), Model()
    assert is_right(first, PUBLIC + PRIVATE) and is_right(second, PUBLIC + PRIVATE)
    assert sorted(second.asked) == sorted(PRIVATE)
    assert leaked(cache) == []


def test_the_working_file_keeps_the_vectors_of_the_comments_that_are_left(cache):
    work = duckdb.connect()
    work.execute("create schema landing")

    def asked(texts, revision="a"):
        vectors, model = CommentVectors(work), Model(revision)
        assert vectors(model, texts).tolist() == stored_vectors(Model(revision), texts).tolist()
        vectors.keep()
        return model.asked

    assert len(asked(PRIVATE[:2])) == 2
    assert asked(PRIVATE[1:3]) == [PRIVATE[2]]
    assert set(work.sql("select vector from landing.comment_vectors").fetchall()) == {
        (stored(text),) for text in PRIVATE[1:3]
    }
    assert asked(PRIVATE[1:3]) == []
    assert len(asked(PRIVATE[1:3], "b")) == 2
    assert leaked(cache) == []


def test_every_models_table_loses_its_private_texts_and_keeps_its_words(cache):
    for revision in "ab":
        add_as_first_release(cache, PRIVATE + PUBLIC, revision)
    (cache / "vectors-1-deleted.sqlite-journal").write_text(PRIVATE[0])
    assert len(leaked(cache)) == len(PRIVATE)
    clear_private_texts(pytest.fail)
    assert leaked(cache) == []
    add_as_first_release(cache, PRIVATE)  # it may still be installed beside this one
    clear_private_texts(pytest.fail)
    assert leaked(cache) == []
    assert not any(PUBLIC[-1].encode() in path.read_bytes() for path in cache.iterdir())
    for model in (Model("a"), Model("b")):
        assert is_right(model, PUBLIC) and set(model.asked) == set(SHIPPED)
    add_as_first_release(cache, PRIVATE)
    assert is_right(model := Model("a"), PUBLIC) and model.asked == []


def test_a_clean_table_is_not_written_again(cache):
    path = add_as_first_release(cache, PRIVATE + PUBLIC)
    clear_private_texts(pytest.fail)
    assert is_right(Model(), ["漁港"])
    before = path.read_bytes()
    clear_private_texts(pytest.fail)
    assert path.read_bytes() == before


def test_a_table_that_can_be_neither_cleared_nor_deleted_is_named(cache, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    path, lines = add_as_first_release(cache, PRIVATE), []
    monkeypatch.setattr(sqlite3, "connect", refuse)
    monkeypatch.setattr(Path, "unlink", refuse)
    clear_private_texts(lines.append)
    assert len(lines) == 1 and str(path) in lines[0]


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_remade(cache, damage, is_old):
    path = add_as_first_release(cache, PRIVATE + PUBLIC)
    if not is_old:
        clear_private_texts(pytest.fail)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert is_right(Model(), PUBLIC)
    assert is_right(later := Model(), PUBLIC) and later.asked == []
    assert leaked(cache) == []


def test_a_changed_vector_is_made_again(cache):
    stored_vectors(Model(), PUBLIC, SHIPPED)
    (path,) = cache.iterdir()
    path.write_bytes(path.read_bytes().replace(stored("防波堤"), stored("漁港")))
    assert is_right(model := Model(), PUBLIC) and model.asked == ["防波堤"]


def test_a_cache_folder_that_cannot_be_written_is_done_without(cache):
    cache.rmdir()
    cache.touch()
    clear_private_texts(pytest.fail)
    assert is_right(Model(), PUBLIC)


def test_builds_share_the_table_while_it_is_cleared(cache):
    add_as_first_release(cache, PRIVATE + WORDS[:100])

    def work(start):
        add_as_first_release(cache, PRIVATE)
        return is_right(Model(), WORDS[start : start + 25])

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(work, range(100, 300, 25)))
    assert is_right(model := Model(), WORDS) and model.asked == []
    assert leaked(cache) == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_parse_is_not_handed_to_dbt(cache, tmp_path, damage):
    parse, content = tmp_path / "partial_parse.msgpack", hashlib.shake_128().digest(5000)
    parse.write_bytes(content)
    parse_cache.keep_parse(tmp_path, OURS)
    assert parse_cache.restore_parse(tmp_path, OURS) and parse.read_bytes() == content
    (cached,) = (cache / "dbt").iterdir()
    cached.write_bytes(DAMAGE[damage](cached.read_bytes()))
    assert not parse_cache.restore_parse(tmp_path, OURS) and not parse.exists()


def test_a_damaged_model_on_a_ray_worker_is_fetched_again(cache, tmp_path, monkeypatch):
    fetched = []
    ray = SimpleNamespace(put=lambda files: files, get=lambda files: fetched.append(files) or files)
    monkeypatch.setitem(sys.modules, "ray", ray)
    (tmp_path / "model/pooling").mkdir(parents=True)
    (tmp_path / "model/pooling/weights").write_text("whole")

    def installed():
        model = LanguageModel(str(tmp_path / "model"))
        cluster._shipped(model).install()
        assert model.folder.is_relative_to(cache)
        return model.folder / "pooling/weights"

    installed()
    installed().write_text("wh")
    assert (installed().read_text(), len(fetched)) == ("whole", 2)

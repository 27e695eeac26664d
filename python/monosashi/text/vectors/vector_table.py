"""The model's vectors for public words and sentences, kept in the user's cache folder for all builds.

Each row of `vectors` has one in `checksums`. A row without was written by a version that kept any text.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from monosashi.core.paths import cache_folder
from monosashi.text.vectors.model import LanguageModel, Vectors
from monosashi.text.vectors.public_texts import public_key

STORED_TYPE = "<f2"
_FORMAT = 1  # raise it when the same model would give a word another vector
_SAVE_EVERY = 8000  # so that an interrupted first build keeps most of its work
_LOOKUP_SIZE = 900  # below SQLite's limit on parameters
_SIDE_FILES = ("-journal", "-wal", "-shm")
_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)  # the last when SQLite's message quotes garbage
_IS_CLEAN = """
    select user_version = 1 and (select count(*) from vectors) = (select count(*) from checksums)
    from pragma_user_version
"""


def stored_vectors(model: LanguageModel, texts: Sequence[str], shipped: Iterable[str] = ()) -> Vectors:
    """The vector of each text. The model is loaded only for texts that are private, or new to all builds.

    `shipped` are sentences that come with Monosashi, and so are not private.
    """
    if not texts:
        return np.zeros((0, 0), np.float32)
    path = cache_folder() / f"vectors-{_FORMAT}-{model.revision[:16]}.sqlite"
    public = set(shipped)
    keys = {text: public_key(text, public) for text in dict.fromkeys(texts)}
    found = _read(path, [key for key in keys.values() if key])
    known = {text: found[key] for text, key in keys.items() if key and key in found}
    # By length, so that the model's batches, which hold one token length each, come out full.
    missing = sorted((text for text in keys if text not in known), key=len)
    for start in range(0, len(missing), _SAVE_EVERY):
        some = missing[start : start + _SAVE_EVERY]
        # Rounded whether or not they are kept, so that no result depends on what the cache holds.
        vectors = model.encode(some, unit="word").astype(STORED_TYPE)
        known |= {text: vector.tobytes() for text, vector in zip(some, vectors, strict=True)}
        _write(path, {key: known[text] for text in some if (key := keys[text])})
    joined = np.frombuffer(b"".join(known[text] for text in texts), STORED_TYPE)
    return joined.reshape(len(texts), -1).astype(np.float32)


def clear_private_texts(say: Callable[[str], None]) -> None:
    """Removes every text that is not public from the tables of all models, and every damaged table."""
    found = cache_folder().glob("vectors-*.sqlite*")
    for path in sorted({each.with_suffix(".sqlite") for each in found}):
        is_clean = False
        with _discarded_on_fault(path), _opened(path):
            is_clean = True
        if not is_clean and path.is_file():
            say(f"warning: {path} may hold private text, and cannot be changed. Delete it.")


def _read(path: Path, texts: Sequence[str]) -> dict[str, bytes]:
    known: dict[str, bytes] = {}
    with _discarded_on_fault(path), _opened(path) as table:
        for start in range(0, len(texts), _LOOKUP_SIZE):
            some = texts[start : start + _LOOKUP_SIZE]
            marks = ",".join("?" * len(some))
            rows = f"""
                select text, vector from vectors join checksums using (text)
                where text in ({marks}) and checksum = crc(text, vector)
            """
            known.update(table.execute(rows, some))
    return known


def _write(path: Path, vectors: Mapping[str, bytes]) -> None:
    with _discarded_on_fault(path), _opened(path) as table, table:
        table.execute("begin immediate")
        table.executemany("replace into vectors values (?, ?)", vectors.items())
        checksums = ((text, _crc(text, vector)) for text, vector in vectors.items())
        table.executemany("replace into checksums values (?, ?)", checksums)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=600, isolation_level=None)) as table:
        # SQLite would take a last page that was cut short for one that ends in zeros.
        if path.stat().st_size % table.execute("pragma page_size").fetchall()[0][0]:
            raise sqlite3.DatabaseError("cut short")
        table.create_function("crc", 2, _crc)
        table.executescript("""
            create table if not exists vectors (text text primary key, vector blob not null);
            create table if not exists checksums (text text primary key, checksum integer) without rowid;
        """)
        if not table.execute(_IS_CLEAN).fetchall()[0][0]:
            _clean(table)
        yield table


def _clean(table: sqlite3.Connection) -> None:
    """The table counts as clean only after the vacuum: a deleted row's bytes stay in the file until then."""
    table.create_function("public_key", 1, public_key)
    with table:
        table.execute("begin immediate")
        if table.execute("pragma integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("damaged")
        table.execute("pragma user_version = 0")
        table.execute(
            "delete from vectors where text not in (select text from checksums) and public_key(text) is null"
        )
        table.execute("delete from checksums where text not in (select text from vectors)")
        table.execute("insert or ignore into checksums select text, crc(text, vector) from vectors")
    table.executescript("vacuum; pragma user_version = 1; pragma wal_checkpoint(truncate);")


@contextmanager
def _discarded_on_fault(path: Path) -> Iterator[None]:
    """A table that is damaged or cannot be written costs time, and nothing else."""
    try:
        yield
    except _FAULTS:
        for ending in (*_SIDE_FILES, ""):
            with suppress(OSError):
                path.with_name(path.name + ending).unlink()


def _crc(text: str, vector: bytes) -> int:
    return zlib.crc32(text.encode() + vector)

"""The vectors of comments' sentences, kept in the working file: they are too private for the cache folder."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from monosashi.dbt_types import Session
from monosashi.fingerprints import digest
from monosashi.settings import EncoderKind
from monosashi.text.encoders import fingerprint
from monosashi.text.model import LanguageModel, Vectors
from monosashi.text.vector_table import STORED_TYPE, stored_vectors

_TABLE = "landing.comment_vectors"


class CommentVectors:
    """Gives what `stored_vectors` gives, but loads the model only for sentences that the last run lacked."""

    def __init__(self, session: Session) -> None:
        self._session = session
        session.execute(f"create table if not exists {_TABLE} (key varchar, vector blob)")
        self._known: dict[str, bytes] = dict(session.execute(f"from {_TABLE}").fetchall())
        self._used: set[str] = set()

    def __call__(self, model: LanguageModel, texts: Sequence[str]) -> Vectors:
        salt = fingerprint(EncoderKind.FULL, model)
        keys = [digest([salt, text]) for text in texts]
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._known}
        vectors = stored_vectors(model, list(new.values())).astype(STORED_TYPE)
        self._known |= {key: vector.tobytes() for key, vector in zip(new, vectors, strict=True)}
        self._used.update(keys)
        return np.array([np.frombuffer(self._known[key], STORED_TYPE) for key in keys], np.float32)

    def keep(self) -> None:
        """Stores those that were asked for, and no others: a deleted comment takes its vectors with it."""
        keys = sorted(self._used)
        vectors = pa.array([self._known[key] for key in keys], pa.binary())
        rows = self._session.from_arrow(pa.table({"key": pa.array(keys, pa.string()), "vector": vectors}))
        rows.query("used_vectors", f"create or replace table {_TABLE} as from used_vectors")

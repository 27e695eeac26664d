"""A sentence-transformers model, loaded only when there is text to embed."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from monosashi.errors import MonosashiError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# By default torch's threads spin while they wait, which is many times slower beside another busy process.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

Vectors = NDArray[np.float32]
_TOKENS_PER_BATCH = 384


class LanguageModel:
    """`name` is a hub name or a folder."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def revision(self) -> str:
        """The hub commit, or a digest of the folder. A model that is already on disk is not loaded for it."""
        if Path(self.name).is_dir():
            return _folder_digest(Path(self.name))
        if self._cached_revision() is None:
            _ = self._transformer
        return self._cached_revision() or hashlib.sha256(self.name.encode()).hexdigest()

    def encode(self, texts: Sequence[str], unit: str = "text") -> Vectors:
        """One vector per text, which does not depend on what else is encoded with it.

        Padding and batch size change a transformer's last digits, and an incremental build must equal a
        fresh one. So a batch holds texts of one token length, and that length alone fixes its size.
        """
        if not texts:
            return np.zeros((0, 0), np.float32)
        transformer = self._transformer
        tokens = transformer.tokenizer(list(texts), truncation=True, max_length=transformer.max_seq_length)
        by_length = defaultdict(list)
        for index, ids in enumerate(tokens["input_ids"]):
            by_length[len(ids)].append(index)
        vectors = np.empty((len(texts), transformer.get_embedding_dimension()), np.float32)
        with tqdm(
            total=len(texts), desc="Embedding", unit=unit, disable=None, leave=False, position=1
        ) as bar:
            for length, indices in by_length.items():
                size = max(1, _TOKENS_PER_BATCH // length)
                for start in range(0, len(indices), size):
                    batch = indices[start : start + size]
                    filled = [texts[index] for index in batch + batch[:1] * (size - len(batch))]
                    encoded = transformer.encode(filled, batch_size=size, show_progress_bar=False)
                    vectors[batch] = encoded[: len(batch)]
                    bar.update(len(batch))
        return vectors

    def _cached_revision(self) -> str | None:
        from huggingface_hub import try_to_load_from_cache

        for name in (self.name, f"sentence-transformers/{self.name}"):
            try:
                config = try_to_load_from_cache(name, "config.json")
            except ValueError:  # not a hub name
                return None
            if isinstance(config, str):
                return Path(config).parent.name
        return None

    @cached_property
    def _transformer(self) -> Any:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        try:
            # A model that is on disk is never looked up again: no network, and no silent new revision.
            if self._cached_revision():
                with suppress(OSError):  # an interrupted download is resumed below
                    return SentenceTransformer(self.name, local_files_only=True)
            return SentenceTransformer(self.name)
        except Exception as error:  # the hub, the network and the model's files each fail in their own way
            cause = str(error).strip().partition("\n")[0]
            raise MonosashiError(
                f"The model {self.name} could not be loaded ({cause}). Check the name and the network, "
                "or copy the model to this machine and pass --model FOLDER."
            ) from error


@cache
def language_model(name: str) -> LanguageModel:
    """One instance per process, so that dbt's Python models share the loaded weights."""
    return LanguageModel(name)


def _folder_digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in relative.parts):
            with path.open("rb") as stream:
                digest.update(relative.as_posix().encode() + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()

"""A sentence-transformers model, loaded only when there is text to embed."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from monosashi.core.fingerprints import checksum
from monosashi.errors import MonosashiError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# By default torch's threads spin while they wait, which is many times slower beside another busy process.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

Vectors = NDArray[np.float32]
_CPU_TOKENS_PER_BATCH = 384
_GPU_TOKENS_PER_BATCH = 4096


class _Transformer:
    """Any model that sentence-transformers can load. It downloads what is not on disk."""

    def __init__(self, name: str, device: str) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        try:
            # A model that is on disk is never looked up again: no network, and no silent new revision.
            self._model = SentenceTransformer(name, device=device, local_files_only=bool(_snapshot(name)))
        except Exception:  # each kind of module reports a missing file in its own way
            if not _snapshot(name):
                raise
            self._model = SentenceTransformer(name, device=device)  # resumes an interrupted download
        self.encode(["予算"])  # some models load, and yet give a text no vector

    def token_counts(self, texts: Sequence[str]) -> list[int]:
        """By the model's first module, whatever its kind. A bag of words has no tokens, and counts as 1."""
        features = (self._model.preprocess([text]) for text in texts)
        return [max(1, each["input_ids"].shape[-1]) if "input_ids" in each else 1 for each in features]

    def encode(self, texts: Sequence[str]) -> Vectors:
        """The vectors of one batch, whose texts have the same number of tokens."""
        return np.asarray(self._model.encode(list(texts), batch_size=len(texts), show_progress_bar=False))


class LanguageModel:
    """`name` is a hub name or a folder."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._source = name

    def __reduce__(self) -> tuple[Callable[[str], "LanguageModel"], tuple[str]]:
        """Another process gets its own instance, and not the loaded weights."""
        return language_model, (self.name,)

    def read_from(self, copy: Path) -> None:
        """For a machine that was sent the model's files, and may have neither the folder nor the hub."""
        self._source = str(copy)

    @property
    def folder(self) -> Path | None:
        """Where its files are, if they are on disk."""
        return Path(self._source) if Path(self._source).is_dir() else _snapshot(self._source)

    @cached_property
    def revision(self) -> str:
        """The hub commit, or a digest of the folder. A model that is already on disk is not loaded for it."""
        if Path(self.name).is_dir():
            return folder_fingerprint(Path(self.name))
        if self.folder is None:
            _ = self._transformer
        return self.folder.name if self.folder else hashlib.sha256(self.name.encode()).hexdigest()

    def encode(self, texts: Sequence[str], unit: str = "text") -> Vectors:
        """One vector per text, which does not depend on what else is encoded with it.

        Padding and batch size change a transformer's last digits, and an incremental build must equal a
        fresh one. So a batch holds texts of one token length, and that length alone fixes its size.
        """
        if not texts:
            return np.zeros((0, 0), np.float32)
        transformer = self._transformer
        by_length = defaultdict(list)
        for index, length in enumerate(transformer.token_counts(texts)):
            by_length[length].append(index)
        batch_tokens = _CPU_TOKENS_PER_BATCH if device() == "cpu" else _GPU_TOKENS_PER_BATCH
        vectors: dict[int, Vectors] = {}
        with tqdm(
            total=len(texts), desc="Embedding", unit=unit, disable=None, leave=False, position=1
        ) as bar:
            for length, indices in by_length.items():
                size = max(1, batch_tokens // length)
                for start in range(0, len(indices), size):
                    batch = indices[start : start + size]
                    filled = [texts[index] for index in batch + batch[:1] * (size - len(batch))]
                    vectors.update(zip(batch, transformer.encode(filled), strict=False))
                    bar.update(len(batch))
        return np.array([vectors[index] for index in range(len(texts))], np.float32)

    @cached_property
    def _transformer(self) -> _Transformer:
        try:
            if self.folder is None:
                _reach_hub(self._source)
            return _Transformer(self._source, device())
        except Exception as error:  # the hub, the network and the model's files each fail in their own way
            cause = str(error).strip().partition("\n")[0]
            raise MonosashiError(
                f"The model {self.name} could not be loaded ({cause}). Check the name and the network, "
                "or copy the model to this machine and pass --model FOLDER."
            ) from error


def device() -> str:
    """The GPU that torch has, if any."""
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return str(accelerator.type) if accelerator else "cpu"


@cache
def language_model(name: str) -> LanguageModel:
    """One instance per process, so that dbt's Python models share the loaded weights."""
    return LanguageModel(name)


def model_files(folder: Path) -> list[Path]:
    """Relative to the folder, and without hidden ones such as .git."""
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return [path for path in found if not any(part.startswith(".") for part in path.parts)]


def _snapshot(name: str) -> Path | None:
    """The folder of a hub model that has been downloaded. It is named after the commit."""
    from huggingface_hub import try_to_load_from_cache

    # A model without a transformer has no config.json, and a bare transformer no modules.json.
    for full_name, file in product((name, f"sentence-transformers/{name}"), ("config.json", "modules.json")):
        try:
            config = try_to_load_from_cache(full_name, file)
        except ValueError:  # not a hub name
            return None
        if isinstance(config, str):
            return Path(config).parent
    return None


def _reach_hub(name: str) -> None:
    """Fails at once without a network, where a download would retry each file for a long time."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    with suppress(HfHubHTTPError):  # it answered
        get_hf_file_metadata(hf_hub_url(name, "config.json"))


def folder_fingerprint(folder: Path) -> str:
    """Published as `model_revision`, so its formula must not change."""
    files = (path.as_posix().encode() + checksum(folder / path) for path in model_files(folder))
    return hashlib.sha256(b"".join(files)).hexdigest()

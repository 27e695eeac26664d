"""Mean-pooled BERT, such as the default model, run by torch alone.

Importing sentence-transformers takes several times longer than embedding the new words of a day's minutes.
These are its operations in its order, so the vectors are the same. Only the rows of the vocabulary that are
needed are read, which is a small part of a multilingual model.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer
from torch.nn import functional

_VOCABULARY = "embeddings.word_embeddings.weight"


def is_plain_bert(folder: Path) -> bool:
    """Whether the model asks for nothing but what PlainBert does. If in doubt, it is left to the library."""
    try:
        modules = [(module["type"], module["path"]) for module in _json(folder / "modules.json")]
        config, sentences = _json(folder / "config.json"), _json(folder / "sentence_bert_config.json")
        with safe_open(folder / "model.safetensors", "np") as weights:
            precision = weights.get_slice(_VOCABULARY).get_dtype()
        return (
            modules
            == [
                ("sentence_transformers.models.Transformer", ""),
                ("sentence_transformers.models.Pooling", "1_Pooling"),
            ]
            and (config["model_type"], config["hidden_act"], precision) == ("bert", "gelu", "F32")
            and config.get("position_embedding_type", "absolute") == "absolute"
            and not config.get("is_decoder")
            and _switched_on(sentences) == {"max_seq_length"}
            and _switched_on(_json(folder / "1_Pooling/config.json")) - {"include_prompt"}
            == {"word_embedding_dimension", "pooling_mode_mean_tokens"}
            and _switched_on(_json(folder / "config_sentence_transformers.json")) <= {"__version__"}
            and _json(folder / "tokenizer_config.json")["tokenizer_class"] == "PreTrainedTokenizerFast"
            and (folder / "tokenizer.json").is_file()
        )
    except Exception:  # a missing or broken file, which the library will name
        return False


class PlainBert:
    def __init__(self, folder: Path, device: str) -> None:
        self._config, self._device = _json(folder / "config.json"), device
        self._tokeniser = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokeniser.no_padding()
        self._tokeniser.enable_truncation(_json(folder / "sentence_bert_config.json")["max_seq_length"])
        stored: Any = safe_open(folder / "model.safetensors", "pt")
        self._vocabulary = stored.get_tensor(_VOCABULARY)  # mapped, not read
        names = set(stored.keys()) - {_VOCABULARY}
        self._weights = {name: stored.get_tensor(name).to(device) for name in names}

    def token_counts(self, texts: Sequence[str]) -> list[int]:
        return [len(encoding) for encoding in self._tokeniser.encode_batch(list(texts))]

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        ids = torch.tensor([self._tokeniser.encode(text).ids for text in texts])
        with torch.inference_mode():
            states = self._vocabulary[ids].to(self._device)
            states = states + self._weights["embeddings.token_type_embeddings.weight"][0]
            states = states + self._weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
            states = self._normalised("embeddings", states)
            for number in range(self._config["num_hidden_layers"]):
                states = self._layer(f"encoder.layer.{number}", states)
            return np.asarray((states.sum(dim=1) / ids.shape[1]).cpu())

    def _layer(self, name: str, states: Any) -> Any:
        by_head = (*states.shape[:2], self._config["num_attention_heads"], -1)
        query, key, value = (
            self._linear(f"{name}.attention.self.{part}", states).view(by_head).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        attended = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2)
        states = self._added(f"{name}.attention.output", attended.reshape(states.shape), states)
        widened = functional.gelu(self._linear(f"{name}.intermediate.dense", states))
        return self._added(f"{name}.output", widened, states)

    def _added(self, name: str, change: Any, states: Any) -> Any:
        return self._normalised(name, self._linear(f"{name}.dense", change) + states)

    def _linear(self, name: str, states: Any) -> Any:
        return functional.linear(states, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _normalised(self, name: str, states: Any) -> Any:
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, weight.shape, weight, bias, self._config["layer_norm_eps"])


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _switched_on(settings: dict[str, Any]) -> set[str]:
    return {name for name, value in settings.items() if value}

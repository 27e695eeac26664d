"""The choices of a build that are not parameters."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class EncoderKind(StrEnum):
    FAST = "fast"
    FULL = "full"


@dataclass(frozen=True)
class Settings:
    model: str = DEFAULT_MODEL
    encoder: EncoderKind = EncoderKind.FAST
    allow_rejects: bool = False
    ray: str | None = None
    """The address of a cluster for the text path. It changes where the work is done, never the result."""

    @property
    def located_model(self) -> str:
        """The model's hub name, or its folder as an absolute path, since dbt runs in another directory."""
        return str(Path(self.model).resolve()) if Path(self.model).is_dir() else self.model

"""Input whose authors may add fields of their own, and may therefore misspell ours unnoticed."""

import json
import math
import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import Any, ClassVar

from pydantic import BeforeValidator, TypeAdapter, ValidationError, model_validator

from monosashi.ingest.fields import Input, composed, folded, shown

_ESCAPE = re.compile(r"(\\(?:u....|.))")  # in JSON, where an accent must not join the n of a line end

_SIMILAR = 0.8


class OpenInput(Input):
    """Ignores unknown fields, except one that looks like a slip for an absent field of `guarded`."""

    guarded: ClassVar[Collection[str]] = ()
    """The optional fields whose absence changes a verdict."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_slips(cls, value: Any) -> Any:
        if isinstance(value, Mapping):
            slips = [
                f"{shown(key)} is not a field; did you mean {name}?"
                for key in sorted(value.keys() - cls.__pydantic_fields__.keys())
                for name in cls.guarded
                if value.get(name) in (None, "") and is_near(key, name) and _fits(cls, name, value[key])
            ]
            if slips:
                raise ValueError(" ".join(slips))
        return value


def keyword(choices: Collection[str], synonyms: Mapping[str, str] | None = None) -> BeforeValidator:
    """One of `choices`, in any case or width, and with spaces or hyphens for its underscores."""
    spellings = {
        _spelling(name): choice for name, choice in [*((c, c) for c in choices), *(synonyms or {}).items()]
    }

    def read(value: Any) -> str:
        if isinstance(value, str) and (choice := spellings.get(value) or spellings.get(_spelling(value))):
            return choice
        raise ValueError(f"should be one of {', '.join(choices)}")

    return BeforeValidator(read)


def other_fields(value: Mapping[str, Any], known: Collection[str]) -> str | None:
    """The fields that no reader judges, as a JSON object; None if there are none."""
    others = {key: item for key, item in value.items() if key not in known}
    if not others:
        return None
    document = json.dumps(others, ensure_ascii=False, sort_keys=True, default=_number)
    return "".join(part if part.startswith("\\") else composed(part) for part in _ESCAPE.split(document))


def _number(value: Decimal) -> float | str:
    """A number that a double would change, and NaN, are kept as text."""
    double = float(value)
    return double if math.isfinite(double) and Decimal(repr(double)) == value else str(value)


def _spelling(text: str) -> str:
    return re.sub(r"[\s-]+", "_", folded(text))


@lru_cache(maxsize=4096)
def is_near(key: str, name: str) -> bool:
    """`isCore` and `verifed` are near; `verified_by` is a field of its own."""
    typed, meant = (re.sub(r"^is|[\W_]", "", folded(text)) for text in (key, name))
    return abs(len(typed) - len(meant)) <= 1 and SequenceMatcher(None, typed, meant).ratio() >= _SIMILAR


def _fits(model: type[Input], name: str, value: Any) -> bool:
    """Whether the value has the field's shape: `"verifier": "Sato"` is no slip for `verified`."""
    try:
        return _adapter(model, name).validate_python(value) is not None
    except ValidationError as error:
        return all(detail["loc"] for detail in error.errors())


@cache
def _adapter(model: type[Input], name: str) -> TypeAdapter[Any]:
    return TypeAdapter(model.model_fields[name].rebuild_annotation())

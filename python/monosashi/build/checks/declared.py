"""Reads the YAML files of an expectations/ folder, so that no mistake in them passes in silence."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from monosashi.errors import UsageError


class SuiteError(UsageError):
    def __init__(self, file: Path, cause: str) -> None:
        super().__init__(f"{file}: {cause}")


class Declared(BaseModel):
    """Base of what such a file holds."""

    model_config = ConfigDict(frozen=True, extra="forbid")


Model = TypeVar("Model", bound=Declared)


class _Loader(yaml.SafeLoader):
    """Refuses a key that stands twice, of which YAML would drop the first."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        names = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in names[:index]:
                raise yaml.MarkedYAMLError(problem=f"{key.value} stands twice", problem_mark=key.start_mark)
        return node


def read_declared(file: Path, model: type[Model]) -> Model:
    try:
        content = yaml.load(file.read_text(encoding="utf-8"), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise SuiteError(file, f"{line}not valid YAML ({error.problem}).") from error
    except UnicodeDecodeError as error:
        raise SuiteError(file, "not UTF-8 text; save it as UTF-8.") from error
    except (yaml.YAMLError, ValueError) as error:  # the latter for a date such as 2025-02-30
        raise SuiteError(file, f"not valid YAML ({' '.join(str(error).split())}).") from error
    try:
        return model.model_validate({} if content is None else content)
    except ValidationError as error:
        raise SuiteError(file, problems(error.errors())) from error


def problems(details: Sequence[Any]) -> str:
    """Pydantic's findings in a line. Great Expectations reports its own in the same form."""
    return "; ".join(dict.fromkeys(map(_problem, details))) + "."


def _problem(detail: Any) -> str:
    parts = (part for part in detail["loc"] if part != "__root__")
    place = " ".join(str(part + 1) if isinstance(part, int) else part for part in parts)
    cause = detail["msg"].removeprefix("Value error, ")
    if detail["type"] in ("extra_forbidden", "value_error.extra"):
        cause = "unknown key"
    elif detail["type"] == "model_type":
        cause = "should hold keys and their values"
    return f"{place}: {cause}" if place else cause


def unknown(kind: str, name: str, known: Sequence[str]) -> str:
    near = get_close_matches(name, known, n=1)
    return f"there is no {kind} {name}{f'; did you mean {near[0]}?' if near else '.'}"

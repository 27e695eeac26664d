"""Reads the label files that the rules are measured against."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from monosashi.domains.parliament.readers.labels import CHOICES
from monosashi.errors import DataError, UsageError
from monosashi.ingest.fields import Input, Text, folded, validate
from monosashi.ingest.files import InputFile, UnreadableFileError, printable_path
from monosashi.ingest.tables import table_entries

NO_QUESTION = "none"
_CHOICES = {**CHOICES, "refusal": ("refusal", "answer"), "commitment": ("yes", "no")}


class Label(Input):
    """`weight` is how many items of the population this one stands for, in a stratified sample."""

    item_id: Text
    task: Annotated[Text, BeforeValidator(folded)]
    label: Text
    labelled_by: Text
    weight: float = Field(1, gt=0, allow_inf_nan=False)

    @field_validator("label")
    @classmethod
    def _is_known(cls, label: str, info: ValidationInfo) -> str:
        choices = _CHOICES.get(info.data.get("task", ""))
        if choices and folded(label) not in choices:
            raise ValueError(f"should be one of {', '.join(choices)}")
        return folded(label) if choices or folded(label) == NO_QUESTION else label


def read_labels(paths: Sequence[Path]) -> list[Label]:
    """Each item once per task. Two different labels for one are an error."""
    labels: dict[tuple[str, str], Label] = {}
    for path in paths:
        for place, label in _file_labels(path):
            if labels.setdefault((label.task, label.item_id), label).label != label.label:
                raise DataError(f"{place}: the {label.task} of {label.item_id} has another label already")
    return list(labels.values())


def _file_labels(path: Path) -> Iterator[tuple[str, Label]]:
    file = InputFile(path, PurePosixPath(path.name), printable_path(str(path)))
    if not path.is_file():
        raise UsageError(f"{file.path} is not a file.")
    try:
        for entry in table_entries(file, ("item_id", "task", "label", "labelled_by")):
            label = validate(Label, entry)
            if isinstance(label, list):
                raise DataError(f"{file.path}, {entry.place}: {'; '.join(map(str, label))}")
            yield f"{file.path}, {entry.place}", label
    except UnreadableFileError as error:
        raise DataError(f"{file.path}, {error.place}: {error}") from error

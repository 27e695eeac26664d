"""One task's files in a data folder: its labels, and the items whose answers were refused."""

import csv
import io
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from monosashi.core.ownership import NotOursError, Writer
from monosashi.tools.labelling.tasks import TASKS, TaskName

_ROWS_PER_FILE = 1000


class LabelFiles:
    """A run writes only files that it began, whole after each label: no kill leaves half a row."""

    def __init__(self, data: Path, name: TaskName, labelled_by: str) -> None:
        self.folder = data / TASKS[name].folder
        self._name = name
        self._labelled_by = labelled_by
        self._rows: list[Sequence[str]] = []
        self._path = self._free_path()
        self._written = b""
        self._writer = Writer(self.folder, is_unchanged=lambda path: path.read_bytes() == self._written)
        # Hidden, so builds pass it over. Each line is one key as JSON; a torn line matches no item.
        self._refusals = self.folder / f".refused_{name}"
        refused = self._refusals.read_bytes().splitlines() if self._refusals.exists() else []
        self._turns = {line: turn for turn, line in enumerate(refused, start=1)}

    def add(self, key: Sequence[str], label: str) -> None:
        """A file that someone edits during the run stays as they saved it, and the run begins the next."""
        row = (*key, label, self._labelled_by)
        if len(self._rows) < _ROWS_PER_FILE:
            with suppress(NotOursError):
                return self._write([*self._rows, row])
        self._path = self._free_path()
        return self._write([row])

    def _write(self, rows: list[Sequence[str]]) -> None:
        text = io.StringIO()
        csv.writer(text).writerows([(*TASKS[self._name].key_columns, "label", "labelled_by"), *rows])
        content = text.getvalue().encode("utf-8-sig")
        self._writer.write({self._path: content})
        self._rows, self._written = rows, content

    def add_refusal(self, key: Sequence[str]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._refusals.open("ab") as stream:
            stream.write(_line(key) + b"\n")

    def last_refusal(self, key: Sequence[str]) -> int:
        """0 if earlier runs never refused this item; otherwise the later, the higher."""
        return self._turns.get(_line(key), 0)

    def _free_path(self) -> Path:
        paths = (self.folder / f"model_{self._name}_{number:04d}.csv" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))


def _line(key: Sequence[str]) -> bytes:
    return json.dumps(key).encode()

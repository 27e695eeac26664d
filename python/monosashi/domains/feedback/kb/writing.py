"""What the loop's Markdown and JSON files share."""

import json
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path, PurePosixPath
from typing import Any

from monosashi.core.markdown import inline
from monosashi.errors import DataError
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.formats import json_document


def percent(score: Decimal | None) -> str:
    return "未評価" if score is None else f"{score.normalize():f}%"


def case_line(source: Mapping[str, Any]) -> str:
    """One evaluation, as a list item."""
    claim = f"「{inline(source['claim_text'])}」 " if source["claim_text"] else ""
    scores = f"AI {percent(source['ai_confidence'])} / Y {percent(source['y_confidence'])}"
    return f"- {origin(source)}: {claim}{scores}"


def origin(source: Mapping[str, Any]) -> str:
    return f"{inline(source['ticker'])}（サイクル{source['cycle']}、#{inline(source['claim_id'])}）"


def remarks(source: Mapping[str, Any]) -> list[str]:
    return [f"「{inline(source[name])}」" for name in ("y_comment", "generalizable_comment") if source[name]]


def json_bytes(document: object) -> bytes:
    return (json.dumps(document, ensure_ascii=False, indent=2, default=_plain) + "\n").encode()


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return str(value)


def input_file(path: Path) -> InputFile:
    return InputFile(path, PurePosixPath(path.absolute()), str(path))


def read_json(path: Path) -> Any:
    try:
        return json_document(input_file(path))
    except UnreadableFileError as error:
        raise DataError(f"{path}, {error.place}: {error}") from error


def read_text(path: Path) -> str:
    try:
        return input_file(path).text()
    except UnreadableFileError as error:
        raise DataError(f"{path}: {error}") from error

"""Tells the kinds of file in feedback/ apart, by their content wherever the name is free."""

from collections.abc import Iterable, Mapping

from monosashi.domains.feedback import decisions, forms, lists, sheets, structured, versions
from monosashi.domains.feedback.trees import SUFFIXES, is_bystander, is_meant_as_input, tree_of
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.formats import entries, json_document, json_entries
from monosashi.ingest.reader import BYSTANDER, Entry, Reader, Record, Reject, SkippedFileError
from monosashi.ingest.tables import TABLE_SUFFIXES


def _read(file: InputFile) -> list[Record | Reject]:
    try:
        return list(_records(file))
    except UnreadableFileError as error:
        if tree_of(file.relative) and not is_meant_as_input(file):
            raise SkippedFileError(BYSTANDER) from error
        raise
    except SkippedFileError as error:
        if tree_of(file.relative) and not file.name.stem.startswith("feedback"):
            raise SkippedFileError(BYSTANDER) from error
        raise


def _records(file: InputFile) -> Iterable[Record | Reject]:
    stem = file.name.stem.replace("-", "_")
    if file.name.suffix == ".md":
        return _markdown(file)
    if stem in lists.KINDS:
        return lists.read(file, stem)
    if file.name.suffix in TABLE_SUFFIXES:
        return sheets.read(entries(file, sheets.REQUIRED))
    if file.name.suffix == ".jsonl":
        return _json_sheets(file, list(entries(file)))
    document = json_document(file)
    names = document.keys() if isinstance(document, Mapping) else set()
    if stem == "kb_version" or {"current_version", "history"} <= names:
        return [versions.read(document)]
    if stem == "kb_candidates" or (stem.startswith("kb_candidates") and "candidates" in names):
        return decisions.read_json(file, document)
    if "evaluations" not in names and structured.is_ai_output(file, names):
        return [structured.read(file, document)]
    return _json_sheets(file, list(json_entries(document)))


def _json_sheets(file: InputFile, found: list[Entry]) -> Iterable[Record | Reject]:
    rows = sheets.flatten(found)
    names = {name for entry in found if isinstance(entry.value, Mapping) for name in entry.value}
    if tree_of(file.relative):  # other steps of the research have lists called `evaluations` too
        fields = {name for row in rows if isinstance(row.value, Mapping) for name in row.value}
        is_sheet = {"cycle", "y_confidence"} <= fields or (
            "evaluations" in names and "y_confidence" in fields
        )
    else:
        is_sheet = bool(names & {"evaluations", "y_confidence"}) or any(entry.problem for entry in found)
    if not is_sheet and file.name.stem != "feedback":
        raise SkippedFileError("holds no `evaluations`, `claims` or KB history")
    return sheets.read(rows)


def _markdown(file: InputFile) -> Iterable[Record | Reject]:
    text = file.text()
    if decisions.is_approval_sheet(text):
        return decisions.read_sheet(file, text)
    tree = tree_of(file.relative)
    return sheets.read(forms.form_entries(text, tree["ticker"] if tree else None))


READER = Reader(
    "feedback",
    SUFFIXES,
    {**sheets.TABLES, **structured.TABLES, **versions.TABLES, **decisions.TABLES, **lists.TABLES},
    _read,
    marks=(
        "ticker",
        "cycle",
        "evaluations",
        "y_comment",
        "final_confidence",
        "current_version",
        "candidates",
    ),
    is_bystander=is_bystander,
)

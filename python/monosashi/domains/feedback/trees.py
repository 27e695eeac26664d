"""Research trees and knowledge bases, which come into feedback/ with many files that are not input."""

import re
from pathlib import PurePath

from monosashi.ingest.files import InputFile, UnreadableFileError

KB_FOLDERS = ("kb1_rules", "kb2_patterns", "kb3_fewshot")
SNAPSHOTS = "kb_snapshots"
DOGMA = "dogma.md"
VERSION_FILE = "kb_version.json"
UPDATE_LOG = "kb-update-log.json"
GAP_ANALYSIS = "gap-analysis.json"
SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".xlsx", ".md")
_TREE = re.compile(r"CA_eval_(?P<day>\d{8})(?:-\d{4})?_(?P<ticker>.+)", re.IGNORECASE)


def tree_of(path: PurePath) -> re.Match[str] | None:
    """The innermost research tree above a file."""
    return next(filter(None, map(_TREE.fullmatch, reversed(path.parent.parts))), None)


def is_meant_as_input(file: InputFile) -> bool:
    """In a research tree, only such a file is at fault when it cannot be read."""
    if file.name.stem == "feedback" or file.name.name in ("structured.json", "kb-candidates.json"):
        return True
    try:
        return bool(re.search("y[ _]confidence", file.text(), re.IGNORECASE))
    except UnreadableFileError:
        return "feedback" in file.name.stem


def is_bystander(file: InputFile) -> bool:
    """Whether the file's place or name alone shows that it merely came along."""
    if {*KB_FOLDERS, SNAPSHOTS}.intersection(file.relative.parent.parts):
        return True
    if file.name.name in (DOGMA, UPDATE_LOG, GAP_ANALYSIS):
        return True
    return bool(tree_of(file.relative)) and file.name.suffix not in SUFFIXES

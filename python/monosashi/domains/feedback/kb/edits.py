"""Exporting over an earlier export: what Y has written in it stays."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from monosashi.core.ownership import BLANK_SEAL, NotOursError, Seal, has_seal
from monosashi.domains.feedback.kb.published import Row
from monosashi.domains.feedback.kb.writing import json_bytes, read_json, read_text
from monosashi.domains.feedback.readers import decisions
from monosashi.errors import DataError

SEAL = Seal("kb export")
_SEAL_LINE = f"<!-- {BLANK_SEAL} -->\n"
_HEADER = ("cycle", "tickers", "kb_version")
_EVIDENCE = ("type", "target_kb", "note", "rule", "reproduction_count", "first_cycle", "source_feedback")


def sealed_gaps(document: Row) -> bytes:
    return SEAL.filled(json_bytes({"seal": BLANK_SEAL, **document}))


def candidates_over(path: Path, cycle: Row, entries: Sequence[Row]) -> bytes:
    """A field that differs from what was exported is Y's, and stays, even on a candidate that has gone."""
    document = _sealed({name: cycle[name] for name in _HEADER}, _HEADER)
    by_id = {entry["id"]: _sealed(entry, _EVIDENCE) for entry in entries}
    if _has_content(path):
        earlier = _exported_document(path)
        for old in earlier.pop("candidates"):
            was: dict[str, Any] = {"y_approval_status": "pending", **(old.get("exported") or {})}
            edits = [name for name in decisions.EDITABLE if name in old and old[name] != was.get(name)]
            others = _other_edits(old, _EVIDENCE, ("id", "exported", *decisions.EDITABLE))
            if (entry := by_id.get(old["id"])) is not None:
                entry |= others | {
                    name: value for name, value in old.items() if name in edits or name not in entry
                }
                entry["exported"] |= {name: was.get(name) for name in edits}
            elif edits or others or old.get("y_approval_status", "pending") != "pending":
                by_id[old["id"]] = old
        document |= _other_edits(earlier, _HEADER, ())
    return json_bytes({**document, "candidates": list(by_id.values())})


def sheet_over(path: Path, head: str, sections: Mapping[str, str], empty_head: str) -> bytes:
    """A sheet that was edited in any way stays as it is, and only gains the sections that it lacks."""
    fresh = "\n".join([head, *sections.values()])
    if _has_content(path) and not SEAL.is_unbroken(path):
        try:
            text = read_text(path)
        except DataError:
            raise NotOursError(path) from None
        if _wording(text) not in map(_wording, (fresh, empty_head)):  # an earlier version wrote no seal
            present = {entry.value["id"] for entry in decisions.sheet_entries(text)}
            if not present and not has_seal(text.encode()):
                raise NotOursError(path)
            missing = [section for name, section in sections.items() if name not in present]
            return "\n".join([text, *missing]).encode() if missing else path.read_bytes()
    title, _, rest = fresh.partition("\n")
    return SEAL.filled(f"{title}\n{_SEAL_LINE}{rest}".encode())


def is_unsealed_export(path: Path) -> bool:
    """Whether it is a JSON file as an earlier version wrote it, in which not every edit can be told."""
    try:
        document = read_json(path)
    except DataError:
        return False
    if not isinstance(document, dict) or "seal" in document or not set(_HEADER) <= document.keys():
        return False
    return "candidates" in document or list(document)[-2:] == ["gaps", "findings"]


def _wording(sheet: str) -> str:
    """Without spaces and backslashes, which an earlier version placed differently in users' text."""
    return re.sub(r"[^\S\n]|\\", "", sheet)


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _exported_document(path: Path) -> Row:
    document = read_json(path)
    if not isinstance(document, dict) or not ("seal" in document or set(_HEADER) <= document.keys()):
        raise NotOursError(path)
    listed = document.get("candidates")
    if not isinstance(listed, list) or not all(isinstance(old, dict) and "id" in old for old in listed):
        raise DataError(f"{path} is not a list of `candidates` with ids. Mend it, or export elsewhere.")
    if len({str(old["id"]) for old in listed}) < len(listed):
        raise DataError(f"{path} lists a candidate twice. Make one entry of them, or export elsewhere.")
    if "seal" not in document and listed and not any("exported" in old for old in listed):
        raise NotOursError(path)
    return document


def _sealed(part: Row, names: Sequence[str]) -> Row:
    """With a checksum of the fields `names`, which builds do not read back but Y may still write in."""
    sealed = SEAL.filled(BLANK_SEAL.encode() + json_bytes([part.get(name) for name in names]))
    return {**part, "seal": sealed[: len(BLANK_SEAL)].decode()}


def _other_edits(old: Row, sealed: Sequence[str], known: Sequence[str]) -> Row:
    """The fields that Y added, and all the sealed ones if any of them was changed."""
    is_edited = old.get("seal") not in (None, _sealed(old, sealed)["seal"])
    is_by_hand = "id" in old and "exported" not in old
    unchanged = () if is_edited or is_by_hand else (*sealed, "seal")
    return {name: value for name, value in old.items() if name not in (*known, *unchanged)}

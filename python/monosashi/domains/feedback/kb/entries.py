"""An approved candidate as a page of the knowledge base: which file, and what it says."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from datetime import date
from itertools import count, product
from pathlib import PurePosixPath
from string import ascii_uppercase

from monosashi.core.markdown import inline
from monosashi.domains.feedback.kb.published import Row
from monosashi.domains.feedback.kb.writing import case_line, origin, remarks
from monosashi.domains.feedback.readers.trees import DOGMA, KB_FOLDERS
from monosashi.errors import DataError

RULES, PATTERNS, FEWSHOTS = KB_FOLDERS
_NAME_CHARACTERS = 40
_RULE_FILE = re.compile(rf"{RULES}/rule_?(\d+)", re.IGNORECASE)


def file_for(candidate: Row, existing: Collection[str], rule_count: int) -> str:
    """A path within the KB. It is one of `existing`, or built from word characters alone."""
    if candidate["target_file"]:
        return _named_file(candidate, existing)
    name = _slug(candidate["name"])
    if candidate["type"] == "new_rule":
        numbers = [int(match[1]) for path in existing if (match := _RULE_FILE.match(path))]
        return f"{RULES}/rule{max([rule_count, *numbers]) + 1:02d}_{name}.md"
    if candidate["type"] == "new_pattern":
        return f"{PATTERNS}/pattern_{_pattern_id(existing)}_{name}.md"
    if candidate["type"] == "new_fewshot":
        return f"{FEWSHOTS}/fewshot_{_slug(candidate['sources'][0]['ticker'], keep='.-')}.md"
    return _rule_file(candidate, existing)


def page(candidate: Row, version: str, day: date, is_addition: bool) -> str:
    """A good example is a claim that the AI judged as Y did, a bad one a significant gap."""
    sources = candidate["sources"]
    definition = [inline(candidate["description"])]
    if candidate["type"] == "threshold_adjustment":
        before = candidate["current_threshold"]
        definition += ["", *([f"- 従来の基準: {inline(before)}"] if before else [])]
        definition.append(f"- 新しい基準: {inline(candidate['proposed_threshold'])}")
    quotes = [f"- {origin(source)}: {remark}" for source in sources for remark in remarks(source)]
    if candidate["y_comment"]:
        quotes.append(f"- 承認時: 「{inline(candidate['y_comment'])}」")
    sections = {
        "定義": definition,
        "良い例": [case_line(source) for source in sources if source["is_significant"] is False],
        "悪い例": [case_line(source) for source in sources if source["is_significant"]],
        "Yの言葉（原文）": quotes,
        "メタデータ": [
            f"- 追加日: {day}",
            f"- KBバージョン: {version}",
            f"- 候補: {inline(candidate['candidate_id'])}（{candidate['type']}）",
            f"- 出典: {inline(provenance(sources))}",
        ],
    }
    level = "##" if is_addition else "#"
    lines = [f"{level} {inline(candidate['name'])}{f'（{version} で追記）' if is_addition else ''}"]
    for title, body in sections.items():
        lines += ["", f"{level}# {title}", "", *(body or ["（該当なし）"])]
    return "\n".join([*lines, ""])


def provenance(sources: list[Row]) -> str:
    runs = sorted({(source["cycle"], source["ticker"]) for source in sources})
    return "、".join(f"サイクル{cycle}（{ticker}）" for cycle, ticker in runs)


def _slug(text: str, keep: str = "") -> str:
    slug = re.sub(rf"[^\w{keep}]+", "_", unicodedata.normalize("NFKC", text))
    return slug.strip("_.")[:_NAME_CHARACTERS].rstrip("_.") or "unnamed"


def _named_file(candidate: Row, existing: Collection[str]) -> str:
    """The approval may leave out the folder."""
    named = unicodedata.normalize("NFC", candidate["target_file"].strip("`").replace("\\", "/"))
    found = [
        path
        for path in existing
        if path.endswith(".md")
        and named.removeprefix("./")
        in (spelt := unicodedata.normalize("NFC", path), PurePosixPath(spelt).name)
    ]
    if len(found) != 1:
        raise DataError(
            f"{candidate['candidate_id']}: target_file = {candidate['target_file']!r} names no one file. "
            f"Name {DOGMA} or a .md file in {', '.join(KB_FOLDERS)}."
        )
    return found[0]


def _rule_file(candidate: Row, existing: Collection[str]) -> str:
    rule = candidate["candidate_id"].removeprefix("adjust-")
    found = [
        path
        for path in existing
        if path.endswith(".md")
        and (
            ((match := _RULE_FILE.match(path)) and rule == f"rule_{int(match[1])}")
            or path.lower() in (f"{RULES}/{rule}", f"{RULES}/{rule}.md")
        )
    ]
    if len(found) != 1:
        raise DataError(
            f"{candidate['candidate_id']}: {RULES}/ has no single file for {candidate['rule']}. "
            "Name the file to extend in the approval's target_file."
        )
    return found[0]


def _pattern_id(existing: Collection[str]) -> str:
    """The next number where the KB numbers its patterns, else the first free letter."""
    taken = {
        match[1].upper() for path in existing if (match := re.match(rf"{PATTERNS}/pattern_([^_.]+)", path))
    }
    if taken and all(label.isdecimal() for label in taken):
        return str(max(map(int, taken)) + 1).zfill(min(map(len, taken)))
    return next(label for label in _letters() if label not in taken)


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))

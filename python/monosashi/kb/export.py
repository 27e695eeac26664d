"""`kb export`: each cycle's gaps, candidates and approval sheet. What Y has entered is never overwritten."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from monosashi.domains.feedback import decisions
from monosashi.domains.feedback.trees import GAP_ANALYSIS
from monosashi.errors import DataError
from monosashi.kb.published import CLAIM_ORDER, Published, Row, published
from monosashi.kb.writing import case_line, inline, json_bytes, read_json, read_text, remarks
from monosashi.whole_files import write_whole

CANDIDATES = "kb-candidates.json"
APPROVAL_SHEET = "approval-sheet.md"
_TYPES = {
    "new_rule": "新しいルール",
    "new_pattern": "新しい誤りパターン",
    "new_fewshot": "新しい評価例",
    "threshold_adjustment": "既存ルールの基準の調整",
}
_UNTOUCHED = {"id", "cycle"}


def export(out: Path, target: Path) -> Iterator[str]:
    """Everything is worked out before anything is written, so a file that cannot be read stops it all."""
    with published(out) as release:
        cycles = release.rows("from feedback.cycles order by cycle")
        if not cycles:
            raise DataError(
                f"The release in {out} has no feedback. Put sheets into feedback/ and build again."
            )
        candidates = {candidate["candidate_id"]: candidate for candidate in release.candidates()}
        files = {
            path: content
            for cycle in cycles
            for path, content in _cycle_files(
                release, cycle, candidates, target / f"cycle_{cycle['cycle']:02d}"
            )
        }
    for path, content in files.items():
        if not path.exists() or path.read_bytes() != content:
            write_whole(path, content)
    pending = sum(candidate["y_approval_status"] == "pending" for candidate in candidates.values())
    yield f"Wrote {len(cycles)} cycle(s) to {target}: {len(candidates)} candidate(s), {pending} pending."
    if pending:
        yield f"Y ticks {APPROVAL_SHEET} or edits {CANDIDATES}; a build reads them from feedback/."


def _cycle_files(
    release: Published, cycle: Row, candidates: Mapping[str, Row], folder: Path
) -> Iterator[tuple[Path, bytes]]:
    number = cycle["cycle"]
    gaps = release.rows(
        f"select * exclude (cycle) from feedback.evaluations where cycle = ? order by {CLAIM_ORDER}", number
    )
    findings = release.rows(
        "select * exclude (cycle) from feedback.findings where cycle = ? order by all", number
    )
    yield folder / GAP_ANALYSIS, json_bytes({**cycle, "gaps": gaps, "findings": findings})
    states = release.rows(
        "from feedback.kb_candidate_history where cycle = ? order by target_kb, candidate_id", number
    )
    listed = [
        _as_of(state, candidates[state["candidate_id"]])
        for state in states
        if state["candidate_id"] in candidates
    ]
    header = {name: cycle[name] for name in ("cycle", "tickers", "kb_version")}
    entries = _keeping_edits([_entry(candidate) for candidate in listed], folder / CANDIDATES)
    yield folder / CANDIDATES, json_bytes({**header, "candidates": entries})
    yield folder / APPROVAL_SHEET, _sheet(number, listed, folder / APPROVAL_SHEET)


def _as_of(state: Row, candidate: Row) -> Row:
    """The evidence of that cycle, with the decision of today."""
    sources = [
        source for source in candidate["sources"] if source["evaluation_id"] in state["evaluation_ids"]
    ]
    then = ["type", "target_kb", "note", "is_new"]
    if candidate["y_approval_status"] == "pending" and state["cycle"] != candidate["latest_cycle"]:
        then.append("description")
    count = len({source["ticker"] for source in sources})
    return {
        **candidate,
        **{name: state[name] for name in then},
        "sources": sources,
        "reproduction_count": count,
    }


def _entry(candidate: Row) -> Row:
    names = ["type", "target_kb", "name", "description", "note"]
    if candidate["rule"]:
        names += ["rule", "current_threshold", "proposed_threshold"]
    names += ["reproduction_count", "y_approval_status", "y_comment", "target_file"]
    return {
        "id": candidate["candidate_id"],
        **{name: candidate[name] for name in names},
        "first_cycle": candidate["cycle"],
        "source_feedback": [
            {name: source[name] for name in ("ticker", "cycle", "claim_id", "y_comment")}
            for source in candidate["sources"]
        ],
        "exported": {name: candidate[name] for name in decisions.EDITABLE if name in names},
    }


def _keeping_edits(entries: list[Row], path: Path) -> list[Row]:
    """A field that differs from what was exported is Y's, and stays, even on a candidate that has gone."""
    if not path.exists():
        return entries
    document = read_json(path)
    existing = document.get("candidates") if isinstance(document, dict) else None
    if not isinstance(existing, list) or not all(isinstance(old, dict) and "id" in old for old in existing):
        raise DataError(f"{path} is not a list of `candidates` with ids. Mend it, or export elsewhere.")
    by_id = {entry["id"]: entry for entry in entries}
    for old in existing:
        was: dict[str, Any] = {"y_approval_status": "pending", **(old.get("exported") or {})}
        edits = [name for name in decisions.EDITABLE if name in old and old[name] != was.get(name)]
        if (entry := by_id.get(old["id"])) is not None:
            entry |= {name: value for name, value in old.items() if name in edits or name not in entry}
            entry["exported"] |= {name: was.get(name) for name in edits}
        elif edits or old.get("y_approval_status", "pending") != "pending":
            by_id[old["id"]] = old
    return list(by_id.values())


def _sheet(cycle: int, candidates: Sequence[Row], path: Path) -> bytes:
    """A sheet that Y has written on stays as it is, and only gains the candidates that it lacks."""
    text = read_text(path) if path.exists() else ""
    entries = list(decisions.sheet_entries(text))
    if any(entry.problem or entry.value.keys() - _UNTOUCHED for entry in entries):
        present = {entry.value["id"] for entry in entries}
        missing = [
            _section(candidate) for candidate in candidates if candidate["candidate_id"] not in present
        ]
        return "\n".join([text, *missing]).encode() if missing else path.read_bytes()
    advice = (
        "候補ごとに □ を一つ ■ に書き換えてください。" if candidates else "このサイクルに候補はありません。"
    )
    title = f"# {decisions.SHEET_TITLE}（サイクル {cycle}）\n\n{advice}\n"
    return "\n".join([title, *map(_section, candidates)]).encode()


def _section(candidate: Row) -> str:
    status = {value: label for label, value in decisions.CHOICES.items()}.get(candidate["y_approval_status"])
    lines = [
        f"## 候補 `{candidate['candidate_id']}` {inline(candidate['name'])}",
        "",
        f"- 種類: {_TYPES[candidate['type']]}（{candidate['target_kb']}）",
        f"- 初出: サイクル{candidate['cycle']}、銘柄数: {candidate['reproduction_count']}",
        *([f"- これまでの判断: {status}"] if status else []),
        *([f"- 注記: {inline(candidate['note'])}"] if candidate["note"] else []),
        "",
        "### 経緯",
        "",
        *(" ".join([case_line(source), *remarks(source)]) for source in candidate["sources"]),
        "",
        "### 提案",
        "",
        inline(candidate["description"]),
        "",
        "### 承認",
        "",
        *(f"□ {choice}  " for choice in decisions.CHOICES),
        "",
    ]
    for name, label in decisions.SHEET_FIELDS.items():
        if candidate["rule"] or not name.endswith("_threshold"):
            lines.append(f"- {label}{'（承認には必須）' if name == 'proposed_threshold' else '（任意）'}:")
    return "\n".join([*lines, ""])

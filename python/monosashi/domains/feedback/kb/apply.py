"""`kb apply`: takes the approved candidates into the knowledge base, as one new version."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from monosashi.core.ownership import NotOursError
from monosashi.domains.feedback.kb import entries
from monosashi.domains.feedback.kb.folder import KbFolder, opened
from monosashi.domains.feedback.kb.guard import regression_due
from monosashi.domains.feedback.kb.history import FIRST_VERSION, KbHistory, read_history
from monosashi.domains.feedback.kb.published import Published, Row, published
from monosashi.domains.feedback.kb.writing import json_bytes, read_text
from monosashi.domains.feedback.readers.fields import version_key
from monosashi.domains.feedback.readers.trees import KB_FOLDERS, SNAPSHOTS, VERSION_FILE
from monosashi.errors import DataError

_COUNTS = dict(zip(KB_FOLDERS, ("kb1_rules", "kb2_patterns", "kb3_fewshots"), strict=True))
_NOUNS = dict(zip(KB_FOLDERS, ("rule", "pattern", "fewshot"), strict=True))


def apply(kb_dir: Path, out: Path, day: date, is_dry_run: bool) -> Iterator[str]:
    with published(out) as release, opened(kb_dir) as kb:
        history = _history(kb, release)
        due = regression_due(release, history, kb_dir, kb.snapshot_names())
        approved = [row for row in release.candidates() if row["y_approval_status"] == "approved"]
        waiting = [row for row in approved if not _applied_in(row, history, history.lineage)]
        if not waiting:
            hint = "" if approved else " A new approval counts once it is in feedback/ and built."
            yield f"Nothing to apply: {len(approved)} approved candidate(s), none new to the KB.{hint}"
            yield from filter(None, [due])
            return
        if due:
            raise DataError(f"Nothing was applied. {due}")
        version = history.next_version
        changes = _new_version(kb, history, waiting, day)
        if not is_dry_run:
            kb.commit()
    for candidate, change in zip(waiting, changes, strict=True):
        earlier = _applied_in(candidate, history, list(history.entries))
        again = f" (rolled back with {earlier} before)" if earlier else ""
        yield f"{change['type']}: {change['target']} from {change['candidate_id']}{again}"
    if is_dry_run:
        yield f"Dry run: this would make {version}. Nothing was written."
    else:
        yield f"The KB is now {version}; the old one is in {kb_dir / SNAPSHOTS / history.current}."
        yield f"Next, rate the baseline's claims again under {version}, into feedback/regression/."


def _history(kb: KbFolder, release: Published) -> KbHistory:
    """A KB without a history begins one, unless the warehouse shows that it has a past."""
    path = kb.root / VERSION_FILE
    if path.exists():
        return read_history(path)
    known = release.rows("from feedback.kb_versions order by position")
    if len(known) > 1 or any(row["is_current"] is not None for row in known):
        raise DataError(
            f"{kb.root} has no {VERSION_FILE}, but the release knows {known[-1]['kb_version']}. "
            f"Keep {VERSION_FILE} in the KB folder, and that folder or a link to it in feedback/."
        )
    version = known[0]["kb_version"] if known else FIRST_VERSION
    first = {"version": version, "description": "最初の更新の前の状態", **_file_counts(kb)}
    return KbHistory.of({"current_version": version, "history": [first]}, path)


def _file_counts(kb: KbFolder) -> dict[str, int]:
    folders = Counter(name.partition("/")[0] for name in kb.files if name.endswith(".md"))
    return {field: folders[folder] for folder, field in _COUNTS.items()}


def _applied_in(candidate: Row, history: KbHistory, versions: Sequence[str]) -> str | None:
    """After a merge of groups, a point may have been applied under the id of any of its comments."""
    ids = {candidate["candidate_id"]}
    if candidate["type"] in ("new_rule", "new_pattern"):
        ids |= {source["evaluation_id"] for source in candidate["sources"]}
    holding = (
        v for v in versions if any(change.candidate_id in ids for change in history.entries[v].changes)
    )
    return max(holding, key=version_key, default=None)


def _new_version(kb: KbFolder, history: KbHistory, candidates: Sequence[Row], day: date) -> list[Row]:
    version, files = history.next_version, dict(kb.files)
    # One file may hold several rules, so the history's own counts are carried on.
    stated = history.entries[history.current].model_dump(include=set(_COUNTS.values()), exclude_none=True)
    counts = _file_counts(kb) | stated
    changes, faults = [], []
    for candidate in candidates:
        try:
            if candidate["type"] == "threshold_adjustment" and not candidate["proposed_threshold"]:
                raise DataError(
                    f"{candidate['candidate_id']}: approved without a proposed_threshold. Ask Y for it."
                )
            name = entries.file_for(candidate, files, counts["kb1_rules"])
        except DataError as fault:
            faults.append(str(fault))
            continue
        is_addition, folder = name in files, name.partition("/")[0]
        text = entries.page(candidate, version, day, is_addition)
        files[name] = _extended(kb, name, files[name], text) if is_addition else text.encode()
        kb.write(name, files[name])
        if not is_addition:
            if (kb.root / name).exists():  # a folder, or a name in another case where case is ignored
                raise NotOursError(kb.root / name)
            counts[_COUNTS[folder]] += 1
        changes.append(
            {
                "type": f"{_NOUNS.get(folder, 'dogma')}_{'modified' if is_addition else 'added'}",
                "target": name,
                "change": candidate["name"],
                "approved_by": "Y",
                "candidate_id": candidate["candidate_id"],
            }
        )
    if faults:
        raise DataError("\n".join(["Nothing was applied.", *faults]))
    entry = {
        "version": version,
        "date": day,
        "description": "、".join(candidate["name"] for candidate in candidates),
        **counts,
        "source": entries.provenance([source for candidate in candidates for source in candidate["sources"]]),
        "changes": changes,
    }
    snapshot = kb.save_snapshot(history.current, history.document)
    kb.write(VERSION_FILE, json_bytes(history.moved_to(version, history.lineage, entry)))
    moved = {"from_version": history.current, "to_version": version, "snapshot": snapshot}
    kb.log({"action": "apply", "date": day, **moved, "changes": changes})
    return changes


def _extended(kb: KbFolder, name: str, content: bytes, addition: str) -> bytes:
    """In UTF-8, with the line ends that the file has."""
    text = read_text(kb.root / name) if content == kb.files.get(name) else content.decode()
    newline = "\r\n" if "\r\n" in text else "\n"
    gap = "\n" if text.endswith("\n") else "\n\n"
    return (text + (gap + addition).replace("\n", newline)).encode()

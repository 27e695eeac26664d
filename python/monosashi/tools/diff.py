"""`monosashi diff`: what moved between two releases, and which of their inputs changed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from operator import attrgetter
from pathlib import Path
from typing import TextIO

from monosashi.build.differences import CAUSES, RESULTS, Change, differences, shortened
from monosashi.core.output import json_text, printable, write_csv, write_json
from monosashi.display.equations import number, one_line, section
from monosashi.errors import UsageError
from monosashi.release.tables import open_release, parquet_folder
from monosashi.tools.query import Format

_COLUMNS = ("subject", "item", "change", "column", "before", "after")


def write_diff(out: Path, against: Path | None, output_format: Format, top: int, stream: TextIO) -> None:
    before, after = _releases_to_compare(out, against)
    with open_release(before) as old, open_release(after) as new:
        found = differences(old, new)
    if output_format is Format.TABLE:
        lines = [f"Before: {before}", f"After:  {after}", *_summary(found, top)]
        stream.writelines(f"{printable(line)}\n" for line in lines)
    else:
        write = write_csv if output_format is Format.CSV else write_json
        write(stream, _COLUMNS, map(attrgetter(*_COLUMNS), found))


def _releases_to_compare(out: Path, against: Path | None) -> tuple[Path, Path]:
    """The folders of the earlier release and of the current one."""
    current = parquet_folder(out).parent
    if against:
        return parquet_folder(against).parent, current
    siblings = current.parent.iterdir() if current.parent.name == "releases" else ()
    earlier = [folder for folder in siblings if folder.name.isdecimal() and folder.name < current.name]
    if not earlier:
        raise UsageError(f"{out} holds no earlier release. Build after a change, or name one with --against.")
    return max(earlier), current


def _summary(found: Sequence[Change], top: int) -> Iterator[str]:
    items: defaultdict[str, defaultdict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in found:
        items[change.subject][change.item].append(change)
    yield ""
    for subject, watched in CAUSES.items():
        moved = list(items[subject].values())
        state = (_counts(moved) if watched.keys else "changed") if moved else "the same"
        yield f"{subject.capitalize()}: {state}"
        yield from (f"  {line}" for line in _listed(moved, top))
    for subject in RESULTS:
        if moved := list(items[subject].values()):
            yield from section(f"{subject}: {_counts(moved)}", _listed(moved, top))
    if still := [subject for subject in RESULTS if not items[subject]]:
        yield ""
        yield (
            "No flag, verdict or score moved."
            if len(still) == len(RESULTS)
            else f"Unmoved: {', '.join(still)}."
        )


def _counts(items: Sequence[Sequence[Change]]) -> str:
    counts = Counter(item[0].change for item in items)
    return ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items()))


def _listed(items: Sequence[Sequence[Change]], top: int) -> list[str]:
    ranked = sorted(items, key=lambda item: -max(map(_size, item)))
    more = [f"and {len(items) - top} more; --format csv lists all"] if len(items) > top else []
    return [*map(_line, ranked[:top]), *more]


def _size(change: Change) -> float:
    """Flags and verdicts that turned come first, then numbers by how far they moved, then whole rows."""
    if change.change != "changed":
        return -2 if change.change == "renamed" else -1
    if isinstance(change.before, float | Decimal) and isinstance(change.after, float | Decimal):
        return abs(float(change.after) - float(change.before))
    return float("inf")


def _line(item: Sequence[Change]) -> str:
    first = item[0]
    if first.change == "renamed":
        return one_line(f"renamed {first.before} → {first.after}")
    if first.column == "sha256":
        return one_line(f"{first.change} {first.item}")
    if first.change == "changed":
        values = [f"{one.column} {_moved(one)}" for one in item]
    else:
        held = {one.column: one.after if first.change == "added" else one.before for one in item}
        values = [f"{column} {_shown(column, value)}" for column, value in held.items() if value is not None]
    name = first.item if first.change == "changed" else f"{first.change} {first.item}"
    return one_line(": ".join(filter(None, (name, ", ".join(values)))))


def _moved(change: Change) -> str:
    before, after = _shown(change.column, change.before), _shown(change.column, change.after)
    return f"{before} → {after}" if before != after else f"{change.before} → {change.after}"


def _shown(column: str, value: object) -> str:
    if isinstance(value, float | Decimal):
        return number(value)
    if isinstance(value, str):
        return shortened(column, value)
    return json_text(value)

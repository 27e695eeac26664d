"""Times the text path and whole builds against B, the time of Sudachi's bare tokenising of the same texts.

    python benchmarks/archive.py DATA... [--cold] [--times 10] [--ginza-python PYTHON] [--keep FOLDER]

It works on a temporary copy of the cache folder. An untimed pass of the text path first warms the word table;
with --cold that pass starts from an empty table and is timed.
"""

import argparse
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from baseline import baseline_speed
from measure import Measurement
from more_minutes import write_copies, write_next_meeting
from rows import build, show, show_steps, step_seconds
from text_timing import bare_sudachi_seconds, character_count, load_texts, text_path_seconds

from monosashi.core.paths import OutputFolder, cache_folder
from monosashi.text.batches import core_count

_TIME_PER_CORPUS = 1.2  # ten times the corpus may take twelve times as long
_GIGABYTES_PER_CORPUS = 0.8
_CONTRACTS_PERCENT = 10
_TIMES_THE_BASELINE = 300
_BASELINE_CHARACTERS = 100_000


class Seconds(NamedTuple):
    bare: float
    fresh: float
    grown: float


def show_disk(work: str, folder: Path, reach: float | None = None) -> None:
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    show(f"  disk: {work}", 0, sum(path.stat().st_size for path in files) / 1e9, "GB", reach)


def show_fresh(
    result: Measurement, out: OutputFolder, memory: float, working_file: float | None = None
) -> None:
    """`memory` and `working_file` are reaches, in GB."""
    show("  peak memory", 0, result.peak_bytes / 1e9, "GB", memory)
    contracts = sum(seconds for step, seconds in step_seconds(out).items() if "contracts" in step)
    show("  contracts", contracts, 100 * contracts / result.seconds, "%", _CONTRACTS_PERCENT)
    show_disk("working file", out.work, working_file)
    show_disk("release", out.releases)
    show_steps(out)


def time_text(data: Sequence[Path], scratch: Path, is_cold: bool, ginza_python: Path | None) -> float:
    """Returns B."""
    with load_texts(data, scratch) as texts:
        print(f"{character_count(texts):,} characters, {core_count()} cores")
        first = text_path_seconds(texts)
        bare = bare_sudachi_seconds(texts)
        show("B: Sudachi alone", bare, 1, "B")
        if is_cold:
            show("Text path, word table cold", first, first / bare, "B", 1.8)
        warm = text_path_seconds(texts)
        show("Text path, word table warm", warm, warm / bare, "B", 2.5)
        if ginza_python:
            speed = character_count(texts) / warm
            ratio = speed / baseline_speed(texts, ginza_python, _BASELINE_CHARACTERS)
            verdict = "met" if ratio >= _TIMES_THE_BASELINE else "MISSED"
            print(f"  {speed:,.0f} characters/s, {ratio:.0f} × the baseline", end="; ")
            print(f"reach {_TIMES_THE_BASELINE} ×: {verdict}", flush=True)
    show_disk("cache folder", cache_folder())
    return bare


def time_builds(data: Sequence[Path], added: Path, scratch: Path, bare: float) -> Seconds:
    """New meetings go into the folder `added`."""
    out, folders = OutputFolder(scratch / "out"), [*data, added]
    fresh = build(folders, out)
    show("Fresh build", fresh.seconds, fresh.seconds / bare, "B", 2.5)
    show_fresh(fresh, out, 3)
    write_next_meeting(folders, added)
    grown = build(folders, out)
    show("Adding one meeting", grown.seconds, grown.seconds / bare, "B", 0.35)
    show("  peak memory", 0, grown.peak_bytes / 1e9, "GB")
    show_steps(out)
    same = build(folders, out)
    show("Nothing changed", same.seconds, same.seconds / bare, "B", 0.05)
    return Seconds(bare, fresh.seconds, grown.seconds)


def time_larger(data: Sequence[Path], added: Path, scratch: Path, times: int, smaller: Seconds) -> None:
    out, copies = OutputFolder(scratch / "larger"), scratch / "copies"
    folders = [*data, added, copies]
    write_copies(data, times - 1, copies)
    result = build(folders, out)
    show(
        f"{times} times the minutes",
        result.seconds,
        result.seconds / smaller.fresh,
        "×",
        _TIME_PER_CORPUS * times,
    )
    show_fresh(result, out, 6, _GIGABYTES_PER_CORPUS * times)
    write_next_meeting([*data, added], added)
    grown = build(folders, out)
    show("Adding one meeting to them", grown.seconds, grown.seconds / smaller.grown, "×", 1.5)
    show("  peak memory", 0, grown.peak_bytes / 1e9, "GB")
    show_steps(out)
    same = build(folders, out)
    show("Nothing changed in them", same.seconds, same.seconds / smaller.bare, "B")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, nargs="+", metavar="DATA")
    parser.add_argument("--cold", action="store_true", help="also time the text path with no word table")
    parser.add_argument("--times", type=int, default=1, metavar="N", help="also build N times the minutes")
    parser.add_argument("--ginza-python", type=Path, help="also time the baseline, with this Python's GiNZA")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work in this new folder, and keep it")
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir(parents=True)
    with nullcontext(arguments.keep) if arguments.keep else tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if cache_folder().is_dir():
            left_out = shutil.ignore_patterns("models", *(["vectors-*"] if arguments.cold else []))
            shutil.copytree(cache_folder(), scratch / "cache", ignore=left_out)
        os.environ["MONOSASHI_CACHE"] = str(scratch / "cache")
        bare = time_text(arguments.data, scratch, arguments.cold, arguments.ginza_python)
        # In every build: a second data folder would rename each file of the first, and rebuild its meetings.
        added = scratch / "added"
        write_next_meeting(arguments.data, added)
        seconds = time_builds(arguments.data, added, scratch, bare)
        if arguments.times > 1:
            time_larger(arguments.data, added, scratch, arguments.times, seconds)


if __name__ == "__main__":
    main()

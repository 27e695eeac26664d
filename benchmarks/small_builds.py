"""Times builds of the examples against D, the time of `dbt build` on a project with one trivial model.

    python benchmarks/small_builds.py

It starts from an empty cache folder of its own. The language model must have been downloaded.
"""

import json
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from measure import measure
from rows import build, monosashi, show, show_steps

from monosashi.core.paths import EXAMPLES, OutputFolder

_RUNS = 3
_TRIVIAL_PROJECT = {
    "dbt_project.yml": "{name: trivial, profile: trivial, flags: {send_anonymous_usage_stats: false}}",
    "profiles.yml": "trivial: {target: a, outputs: {a: {type: duckdb, path: ':memory:'}}}",
    "models/one.sql": "select 1 as one",
}


def trivial_dbt_seconds(folder: Path) -> float:
    """dbt has no earlier parse to go on from."""
    for name, text in _TRIVIAL_PROJECT.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    dbt = Path(sys.executable).with_name("dbt")
    return measure([dbt, "build", "--quiet", "--project-dir", folder, "--profiles-dir", folder]).seconds


def time_examples(scratch: Path, unit: float) -> None:
    data = shutil.copytree(EXAMPLES, scratch / "examples")
    cold = build([data], out := OutputFolder(scratch / "cold")).seconds
    show("The examples, empty cache", cold, cold / unit, "D")
    show_steps(out)
    warm = build([data], out := OutputFolder(scratch / "warm")).seconds
    show("The examples, warm cache", warm, warm / unit, "D")
    show("  empty against warm", 0, cold / warm, "×", 1.6)
    show_steps(out)
    (data / "claims/new.jsonl").write_text(json.dumps({"case_id": "new"}), encoding="utf-8")
    edited = build([data], out).seconds
    show("Adding one case to them", edited, edited / unit, "D")
    show_steps(out)


def time_one_domain(scratch: Path, unit: float) -> None:
    data = shutil.copytree(EXAMPLES / "claims", scratch / "alone/claims").parent
    outs = [OutputFolder(scratch / f"claims{run}") for run in range(_RUNS)]
    fresh = statistics.median(build([data], out).seconds for out in outs)
    show("Fresh build of examples/claims", fresh, fresh / unit, "D", 3)
    show_steps(outs[-1])
    checked = statistics.median(monosashi("check", data).seconds for _ in range(_RUNS))
    show("`check` of the same", checked, checked / unit, "D", 1.1)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["MONOSASHI_CACHE"] = str(scratch / "cache")
        unit = statistics.median(trivial_dbt_seconds(scratch / f"trivial{run}") for run in range(_RUNS))
        show("D: dbt on one model", unit, 1, "D")
        time_examples(scratch, unit)
        time_one_domain(scratch, unit)


if __name__ == "__main__":
    main()

"""Runs a build for a benchmark, and prints a row of figures or the build's profile."""

import csv
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from measure import Measurement, measure

from monosashi.core.paths import OutputFolder

_SLOWEST_COUNT = 12


def show(work: str, seconds: float, value: float, unit: str, reach: float | None = None) -> None:
    """`seconds` is 0 for what is not a time."""
    verdict = "" if reach is None else f"reach {reach:g} {unit}: {'met' if value <= reach else 'MISSED'}"
    print(f"{work:36}{f'{seconds:.1f} s' if seconds else '':>10}{value:9.3f} {unit:3}{verdict}", flush=True)


def build(data: Sequence[Path], out: OutputFolder) -> Measurement:
    (out.dbt_target / "run_results.json").unlink(missing_ok=True)
    print(flush=True)
    return monosashi("build", *data, "--out", out.root)


def monosashi(*arguments: str | Path) -> Measurement:
    return measure([sys.executable, "-m", "monosashi", *arguments])


def step_seconds(out: OutputFolder) -> dict[str, float]:
    with (out.last_run / "timings.csv").open(encoding="utf-8-sig", newline="") as stream:
        return {row["step"]: float(row["seconds"]) for row in csv.DictReader(stream)}


def show_steps(out: OutputFolder) -> None:
    print("    " + ", ".join(f"{step} {seconds:.1f} s" for step, seconds in step_seconds(out).items()))
    results = json.loads((out.dbt_target / "run_results.json").read_bytes())["results"]
    nodes = sorted(
        ((each["execution_time"], each["unique_id"].split(".")[2]) for each in results), reverse=True
    )
    for seconds, name in nodes[:_SLOWEST_COUNT]:
        print(f"    {seconds:8.1f} s  {name}")
    rest = nodes[_SLOWEST_COUNT:]
    print(f"    {sum(seconds for seconds, _ in rest):8.1f} s  dbt's other {len(rest)} nodes")

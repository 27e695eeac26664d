"""The regression test as the gate of `kb apply`. The verdicts come from the release."""

import shlex
from collections.abc import Collection
from pathlib import Path

from monosashi.domains.feedback.kb.history import KbHistory, checked_version
from monosashi.domains.feedback.kb.published import Published, Row
from monosashi.domains.feedback.readers.fields import version_key


def regression_due(
    release: Published, history: KbHistory, kb_dir: Path, snapshots: Collection[str]
) -> str | None:
    """What must be done before the KB may change again; None if its version is the baseline or has passed."""
    current, baseline = history.current, _baseline(release, history)
    if current == baseline:
        return None
    if version_key(current) < version_key(baseline):
        return (
            f"The KB is at {current}, below the baseline {baseline}. Lower baseline_version and build again."
        )
    compared = release.rows("from feedback.regressions where baseline_version = ?", baseline)
    results = {row["kb_version"]: row for row in compared}
    sound = [v for v in history.lineage if v == baseline or (v in results and results[v]["status"] == "pass")]
    if current in sound:
        return None
    way_back = next((version for version in reversed(sound) if version in snapshots), None)
    rollback = (
        f"run `monosashi kb rollback {shlex.quote(str(kb_dir))} {way_back}`"
        if way_back
        else "restore the last version that passed"
    )
    result = results.get(current)
    if result and result["status"] == "fail":
        return f"{current} failed the regression test: {_failures(result)}. Please {rollback}."
    if result is None or result["status"] == "untested":
        lack = f"{current} is untested: rate the claims of {baseline} again under {current}"
    elif result["claim_count"] is None:
        lack = f"{current} is incomplete, as the baseline has no rerun: rate its claims under {baseline} too"
    else:
        lack = f"{current} is incomplete: rate the {result['missing_claim_count']} missing claim(s) under it"
    return f"{lack}, put that rerun into feedback/regression/ and build; or {rollback}."


def _baseline(release: Published, history: KbHistory) -> str:
    """The KB's own history counts too, as a release without it may take a later version for the first."""
    (setting,) = release.rows("from quality.parameters where name = 'feedback_settings.baseline_version'")
    if setting["value"].lower() != "lowest":
        return checked_version(setting["value"])
    known: list[str] = [row["kb_version"] for row in release.rows("from feedback.kb_versions")]
    return min([*known, *history.entries], key=version_key)


def _failures(result: Row) -> str:
    criteria = {
        "is_mean_within_limit": f"the mean deviation worsened by {result['mean_change']:.2f}",
        "is_large_gap_count_within_limit": (
            f"large gaps grew from {result['baseline_large_gap_count']} to {result['large_gap_count']}"
        ),
        "is_every_ticker_within_limit": "{worst_ticker} worsened by {worst_ticker_change:.2f}".format(
            **result
        ),
    }
    return ", ".join(text for name, text in criteria.items() if not result[name])

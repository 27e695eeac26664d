"""Which change makes which work out of date."""

import shutil

import duckdb
import pytest
from support.macros import macros

from monosashi.core import fingerprints
from monosashi.core.paths import PACKAGE
from monosashi.core.settings import EncoderKind
from monosashi.text.facts.analysis import analysis_fingerprint
from monosashi.text.vectors.encoders import encoder_fingerprint


class Model:
    revision = "a"


def now():
    return {
        "models": fingerprints.code_fingerprint.__wrapped__(),
        "analyses": analysis_fingerprint({}),
        "vectors": encoder_fingerprint(EncoderKind.FAST, Model),
    }


@pytest.mark.parametrize(
    ("edited", "outdated"),
    [
        ("display/site/static/site.css", set()),
        ("domains/claims/present/templates/case.html", set()),
        ("domains/feedback/kb/apply.py", set()),
        ("tools/diff.py", set()),
        ("cli/warehouse.py", set()),
        ("domains/claims/readers/cases.py", {"models"}),
        ("domains/parliament/compute/people.py", {"models"}),
        ("ingest/settle.sql", {"models"}),
        ("text/similarity/matching.py", {"models"}),
        ("core/numerals.py", {"models", "analyses"}),
        ("text/tokens.py", {"models", "analyses"}),
        ("text/facts/name_weights.npz", {"models", "analyses"}),
        ("text/vectors/reference_words.csv", {"models", "vectors"}),
    ],
)
def test_an_edit_outdates_only_what_it_can_change(monkeypatch, tmp_path, edited, outdated):
    before = now()
    copy = shutil.copytree(PACKAGE, tmp_path / "package", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(fingerprints, "PACKAGE", copy)
    (copy / edited).write_bytes((copy / edited).read_bytes() + b" ")
    assert {name for name, value in now().items() if value != before[name]} == outdated


@pytest.mark.parametrize(
    "row_hash", [fingerprints.row_hash, macros("incremental/meeting_fingerprints.sql").row_hash]
)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("['a', 'b'], ['c']", "['a'], ['b', 'c']"),
        ("[]::int[]", "null::int[]"),
        ("[]::int[]", "[null::int]"),
        ("[[1], [2]]", "[[1, 2]]"),
        ("[{x: [1], y: [2, 3]}]", "[{x: [1, 2], y: [3]}]"),
        ("{x: null::int}", "null::struct(x int)"),
        ("'ab', 'c'", "'a', 'bc'"),
        ("''", "null::varchar"),
    ],
)
def test_rows_that_differ_have_different_fingerprints(row_hash, before, after):
    first, again, second = (
        duckdb.sql(f"select {row_hash()} from (select 'key', {cells})").fetchall()
        for cells in (before, before, after)
    )
    assert first == again != second

"""The checks of a release against the one before: what they flag, and what they leave in peace."""

import duckdb
import pytest
import yaml
from support import write_files

from monosashi.build.checks.between_releases import compare_with_release
from monosashi.core.paths import EXPECTATIONS
from monosashi.errors import UsageError

# P3 is 0 for most members, and spreads widely over the others.
TABLES = {
    "parliament.member_scores": """
        select i as member_id, 1 as session, 2 + i / 100 as p1, 0.5 as p2,
            if(i % 5 = 0, exp(i / 100), 0) as p3, null::double as p4, 1 as p5, 1 as p6, 1 as total,
            3 as question_count, 0 as p5_item_count
        from range(400) as t (i)
    """,
    "feedback.evaluations": """
        select range as evaluation_id, 10 + range % 5 * 20 as ai_confidence, 50 as y_confidence
        from range(100)
    """,
    "claims.findings": "from range(100)",
    "claims.summary": "from range(9)",
    "team.totals": "select range as id, 'a' as name, range + 100 as amount from range(100)",
    "quality.parameters": "select 'a.k' as name, '1' as value, false as is_overridden",
    "quality.release": "select 'fast' as encoder, 'm' as model",
}
SCORES = "parliament.member_scores"
SLIP = f"update {SCORES} set p1 = p1 * 10"


class Releases:
    """A release of TABLES, and a working database that begins alike."""

    def __init__(self, folder):
        self.folder, self.work = folder, duckdb.connect()
        settings = "from (values ('encoder', 'fast'), ('model', 'm')) as t (name, value)"
        for table, query in {**TABLES, "raw.settings": settings}.items():
            self.work.execute(
                f"create schema if not exists {table.split('.')[0]}; create table {table} as {query}"
            )
        for table in TABLES:
            self.file(table).parent.mkdir(parents=True, exist_ok=True)
            self.work.table(table).write_parquet(str(self.file(table)))

    def file(self, table):
        return self.folder / "parquet" / f"{table.replace('.', '/')}.parquet"

    def compare(self, change="select 1", tables=tuple(TABLES), **options):
        self.work.execute(change)
        return compare_with_release(self.work, self.folder, tables, **options)

    def flagged(self, *arguments, **options):
        return [(check.suite, check.subject) for check in self.compare(*arguments, **options).checks]


@pytest.fixture
def releases(tmp_path):
    return Releases(tmp_path / "release")


def rated(score):
    return (
        f"insert into feedback.evaluations select evaluation_id + 100, {score}, 50 from feedback.evaluations"
    )


@pytest.mark.parametrize(
    ("change", "flagged"),
    [
        ("select 1", []),
        (f"insert into {SCORES} select * replace (2 as session, p3 / 20 as p3) from {SCORES}", []),
        (rated("ai_confidence / 3"), []),
        (rated(0), []),
        (f"update {SCORES} set p3 = p3 * 10, question_count = 30", []),
        (f"update {SCORES} set p2 = p2 * 1.05", []),
        (f"delete from {SCORES} where member_id < 160", []),
        ("delete from claims.findings; delete from claims.summary", []),
        (f"{SLIP}; update quality.parameters set value = '2'", []),
        (f"{SLIP}; insert into quality.parameters values ('a.new', '1', true)", []),
        (f"{SLIP}; update raw.settings set value = 'full' where name = 'encoder'", []),
        (f"{SLIP}; insert into quality.parameters values ('a.new', '1', false)", [(SCORES, "p1")]),
        (f"delete from {SCORES} where member_id < 161", [(SCORES, None)]),
        (f"update {SCORES} set p1 = null", [(SCORES, "p1")]),
        (f"update {SCORES} set p3 = p3 / 10", [(SCORES, "p3")]),
        (f"update {SCORES} set p2 = 0", [(SCORES, "p2")]),
        (rated("ai_confidence / 10"), [("feedback.evaluations", "ai_confidence")]),
        ("delete from team.totals", [("team.totals", None)]),
    ],
)
def test_what_is_flagged(releases, change, flagged):
    assert releases.flagged(change) == flagged


def test_a_flag_warns_with_its_figures_and_fails_if_strict(releases):
    (check,) = releases.compare(SLIP).checks
    assert (check.stage, check.expectation, check.status) == ("release", "scores_steady", "warned")
    assert "shifted: 400 had a mean of 3.995, and now 400 have a mean of 39.95." in check.detail
    assert [check.status for check in releases.compare(is_strict=True).checks] == ["failed"]


def test_every_declared_table_and_column_is_published(examples):
    limits = yaml.safe_load((EXPECTATIONS / "between_releases.yml").read_bytes())
    for table in limits["may_shrink"]:
        examples.rows(f"from {table} limit 0")
    for table, scores in limits["scores"].items():
        examples.rows(f"select {', '.join(scores['key'] + scores['columns'])} from {table} limit 0")


def test_even_a_small_table_must_not_disappear(releases):
    assert releases.flagged(tables=TABLES.keys() - {"claims.summary"}) == [("claims.summary", None)]


def test_an_older_or_damaged_release_is_compared_as_far_as_it_can_be(releases):
    releases.work.sql(f"select * exclude (p3) from {SCORES}").write_parquet(str(releases.file(SCORES)))
    releases.file("claims.summary").unlink()
    releases.file("team.totals").write_bytes(b"PAR1 cut short")
    findings = releases.compare(f"{SLIP}, p3 = p3 * 10; delete from team.totals")
    assert [(check.suite, check.subject) for check in findings.checks] == [(SCORES, "p1")]
    assert findings.notes == ["not compared, since damaged in the release before: team.totals."]


def test_a_team_adds_its_scores_and_sets_its_limits(releases, tmp_path):
    def own(text):
        return [write_files(tmp_path / "expectations", {"between_releases.yml": text})]

    change = f"{SLIP}; update team.totals set amount = -amount; delete from {SCORES} where member_id < 80"
    folders = own("max_row_loss: 0.1\nscores: {team.totals: {key: [id], columns: [amount]}}")
    assert releases.flagged(change, folders=folders) == [
        (SCORES, None),
        (SCORES, "p1"),
        ("team.totals", "amount"),
    ]
    for text, cause in {
        "max_rows_loss: 0.1": "unknown key",
        "may_shrink: [team.total]": "did you mean team.totals",
        "scores: {team.totals: {key: [id], columns: [name]}}": "no column of numbers name",
    }.items():
        with pytest.raises(UsageError, match=f"between_releases.yml: .*{cause}"):
            releases.compare(folders=own(text))

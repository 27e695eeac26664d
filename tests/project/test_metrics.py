"""MetricFlow's answers equal the marts'. The invented minutes have twin assemblies, which share sessions and
names of factions, and in which members change faction and side."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from support import needs_real_data, write_files
from support.semantics import MetricFlow, assert_same, keyed

from monosashi.core.paths import PACKAGE, PROJECT, OutputFolder
from monosashi.domains.parliament.compute.judge.stages import OUTCOMES

SESSION, TERM = "assembly || ' ' || session", "house || ' ' || term_start_on"
SIDE = "case is_government when true then 'government' when false then 'opposition' else 'unknown' end"
GOLD = "select count(*) filter (is_gold) from claims.cases"
SCORES = "p1 p2 p3_per_question"
WIDE = ", ".join(f"any_value(value) filter (score = '{score}')" for score in SCORES.split())
POOLED = (
    "sum(p1 * question_char_count) / sum(question_char_count), sum(p2 * request_count) / sum(request_count)"
)


def flow_of(database):
    """With the manifest of the output folder that holds this database."""
    path = Path(
        database.value("select path from duckdb_databases() where database_name = current_database()")
    )
    out = next(folder for folder in path.parents if (folder / "work").is_dir())
    return MetricFlow(OutputFolder(out).dbt_target, database)


def check(flow, metrics, by, query):
    """The marts have no row for the groups that MetricFlow calls `(unknown)` or `(none)`."""
    expected = keyed(flow.database.rows(query), len(by.split()))
    found = flow(metrics, by)
    assert_same(
        {key: found[key] for key in found if not re.search(r"\((unknown|none)\)", str(key))}, expected
    )


def check_parliament(flow):
    for metrics, by, query in [
        (SCORES, "member session", f"member_id, {SESSION}, p1, p2, p3_per_question from member_scores"),
        (SCORES, "member term", f"member_id, {TERM}, {WIDE} from member_term_scores group by all"),
        (
            SCORES,
            "faction term side",
            f"house || ' ' || faction, {TERM}, {SIDE}, {WIDE} from faction_scores group by all",
        ),
        (
            SCORES,
            "committee term",
            f"house || ' ' || committee, {TERM}, {WIDE} from committee_scores group by all",
        ),
        ("p1 p2", "session", f"{SESSION}, {POOLED} from member_scores group by all"),
        (
            "question_count request_count",
            "session house",
            f"{SESSION}, house, sum(question_count), sum(request_count) from member_scores "
            "where question_count > 0 group by all",
        ),
    ]:
        groups = " ".join(f"question__{name}" for name in by.split())
        check(flow, metrics, groups, f"select {query.replace(' from ', ' from parliament.')}")
    check(
        flow,
        " ".join(f"{outcome}_share" for outcome in OUTCOMES),
        "question__member",
        f"""
        select member_id, {", ".join(f"avg((outcome = '{outcome}')::int)" for outcome in OUTCOMES)}
        from parliament.requests join parliament.exchanges using (question_id)
        where is_credited and member_id is not null group by all
        """,
    )
    check(
        flow,
        " ".join(f"response_{outcome}_share" for outcome in OUTCOMES),
        "response__session response__ministry",
        f"""
        select {SESSION}, assembly || ' ' || ministry, {", ".join(f"{outcome}_share" for outcome in OUTCOMES)}
        from parliament.ministry_scores
        """,
    )


@pytest.fixture(scope="module")
def flow(examples):
    return flow_of(examples)


def test_scores_and_outcomes_equal_the_marts(flow):
    assert flow.database.value("select count(*) from parliament.member_scores where p2 != p2_raw") > 0
    check_parliament(flow)


def test_assemblies_that_share_sessions_and_factions_stay_apart(diet):
    flow = flow_of(diet)
    check_parliament(flow)
    by_faction = flow("question_count", "question__faction")
    assert {("双子区議会 青の会",), ("写し区議会 青の会",)} <= by_faction.keys()


@needs_real_data
def test_real_scores_and_outcomes_equal_the_marts(real):
    check_parliament(flow_of(real))


def test_the_mean_of_members_scores_is_another_number(flow):
    query = f"select {SESSION}, avg(p1), avg(p2) from parliament.member_scores group by all"
    naive, right = (
        keyed(flow.database.rows(query), 1)["国会 901",],
        flow("p1 p2", "question__session")["国会 901",],
    )
    assert [abs(wrong / value - 1) > 0.02 for wrong, value in zip(naive, right, strict=True)] == [True, True]


@pytest.mark.parametrize(
    ("metrics", "by", "query"),
    [
        ("case_count", "claims_case__reason", "select reason, case_count from claims.summary"),
        (
            "gold_count gold_rate strict_gold_rate",
            "",
            "select case_count, case_share, strict_case_count * case_share / case_count from claims.summary "
            "where is_gold",
        ),
        (
            "rated_count mean_abs_deviation bias comment_rate candidate_count",
            "cycle",
            "select cycle, rated_count, mean_abs_deviation, bias, comment_rate, candidate_count "
            "from feedback.cycles",
        ),
        (
            "mean_abs_deviation bias regression_pass_rate",
            "",
            "select mean_abs_deviation, bias, pass_rate from feedback.summary",
        ),
        (
            "debate_count decided_count affirmative_win_rate split_panel_rate",
            "",
            """
            select count(*), count(*) filter (status = 'complete'),
                count(*) filter (decision = 'A' and ballot_count > 0)
                    / count(decision) filter (ballot_count > 0),
                count(decision) filter (votes_a * votes_n > 0)
                    / count(decision) filter (votes_a + votes_n >= 2)
            from debate.debates
            """,
        ),
        (
            "site_report_count valid_report_rate allowed_rating_rate",
            "",
            """
            select count(*), count(*) filter (error_count = 0) / count(*),
                count(*) filter (stated_rating in allowed_ratings) / count(stated_rating)
            from location.reports
            """,
        ),
    ],
    ids=["reasons", "gold", "cycles", "feedback", "debate", "location"],
)
def test_the_other_domains_equal_their_marts(flow, metrics, by, query):
    check(flow, metrics, by, query)


def test_the_time_spine_holds_every_day_of_the_years_with_data(examples):
    dates = """
        select spoken_on as day from parliament.utterances union select held_on from debate.debates
        union select rated_on from feedback.sheets union select researched_on from location.reports
    """
    ((first, last),) = examples.rows(
        f"select make_date(year(min(day)), 1, 1), make_date(year(max(day)), 12, 31) from ({dates})"
    )
    spine = examples.rows("select min(date_day), max(date_day), count(distinct date_day) from quality.days")
    assert spine == [(first, last, (last - first).days + 1)]


@pytest.fixture
def gold_by_mf(examples_out, tmp_path):
    """Runs the command `mf` on the output folder `tmp_path / "warehouse"`, and returns its count of Gold."""
    manifest = OutputFolder(examples_out).dbt_target / "semantic_manifest.json"
    files = {
        "dbt_project.yml": "{name: reader, profile: monosashi}",
        "target/semantic_manifest.json": manifest.read_bytes(),
        "warehouse/.monosashi": "",
        # The real one would ask PyPI for a newer version.
        "offline/update_checker.py": "class UpdateChecker:\n    def check(self, *_): pass",
    }
    environment = os.environ | {
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "MONOSASHI_OUT": "warehouse",
        "PYTHONPATH": os.pathsep.join([str(write_files(tmp_path, files) / "offline"), str(PACKAGE.parent)]),
    }
    command = [Path(sys.executable).with_name("mf"), "query", "--metrics", "gold_count", "--csv", "gold.csv"]

    def run(**settings):
        result = subprocess.run(
            command, cwd=tmp_path, env=environment | settings, capture_output=True, text=True
        )
        assert result.returncode == 0 and "Traceback" not in result.stderr, result.stdout + result.stderr
        return int((tmp_path / "gold.csv").read_text().split()[1])

    return run


def test_mf_reads_the_release_while_a_build_holds_the_folder(gold_by_mf, examples_out, examples, tmp_path):
    (tmp_path / "warehouse/monosashi.duckdb").symlink_to(examples_out / "monosashi.duckdb")
    with FileLock(tmp_path / "warehouse/.lock"):
        assert gold_by_mf(DBT_TARGET="release") == examples.value(GOLD)
    assert not (tmp_path / "warehouse/work").exists()


def test_mf_reads_the_working_file_by_default(gold_by_mf, examples_out, examples, tmp_path):
    shutil.copytree(
        examples_out / "work", tmp_path / "warehouse/work", ignore=shutil.ignore_patterns("target")
    )
    assert gold_by_mf() == examples.value(GOLD)

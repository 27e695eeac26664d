import json
from collections import Counter
from itertools import permutations

import pytest
from support import SHARED_DATA, derived, needs_real_data, run_cli


@needs_real_data
def test_real_panels(real):
    def counts(column):
        return dict(real.rows(f"select {column}, count(*) from debate.debates group by all"))

    assert counts("winner") == {"A": 249, "N": 196, "draw": 5}
    assert counts("winner_by_votes") == {"A": 255, "N": 195}
    assert counts("winner not in (winner_by_votes, 'draw')")[True] == 17


def alpha(units, metric):
    """By its definition, over every pair of values, which the SQL avoids."""
    counts = Counter(value for unit in units for value in unit)

    def distance(a, b):
        between = sum(count for value, count in counts.items() if min(a, b) <= value <= max(a, b))
        return (a - b if metric == "interval" else between - (counts[a] + counts[b]) / 2) ** 2

    observed = sum(distance(*pair) / (len(unit) - 1) for unit in units for pair in permutations(unit, 2))
    expected = sum(counts[a] * counts[b] * distance(a, b) for a in counts for b in counts)
    return 1 - observed * (counts.total() - 1) / expected


def test_the_definition_gives_krippendorffs_worked_example():
    """Four observers, and the eleven units that two or more of them rated."""
    ratings = [111, 2232, 3333, 3333, 2222, 1234, 4444, 1121, 2222, 555, 11]
    units = [list(map(int, str(unit))) for unit in ratings]
    assert (round(alpha(units, "ordinal"), 3), round(alpha(units, "interval"), 3)) == (0.815, 0.849)


@needs_real_data
@pytest.mark.parametrize(("column", "metric"), [("alpha", "interval"), ("alpha_ordinal", "ordinal")])
def test_alpha_equals_its_definition(real, column, metric):
    lines = (SHARED_DATA / "real/debate/debatebench.jsonl").read_text(encoding="utf-8").splitlines()
    debates = [json.loads(line) for line in lines]
    expected = {
        criterion: alpha(
            [
                [ballot["scores"][side][criterion] for ballot in debate["ballots"]]
                for debate in debates
                for side in "AN"
            ],
            metric,
        )
        for criterion in debates[0]["rubric"]["criteria"]
    }
    assert dict(real.rows(f"select criterion, {column} from debate.agreement")) == pytest.approx(
        expected, abs=1e-9
    )


@pytest.mark.slow
@needs_real_data
def test_real_message_log(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/debate").symlink_to(SHARED_DATA / "formats/debate_runs")
    marts = derived(tmp_path / "data", tmp_path / "out")
    assert marts.rows(
        "select debate_id, winner, points_a, points_n, votes_a, votes_n from debate.debates"
    ) == [("20250731-135009", "A", 44, 39, 2, 1)]
    assert marts.rows("select rule, count(*) from debate.findings group by all") == [("over_length", 6)]


def test_examples_fill_every_metric(examples):
    for table in ("judges", "agreement", "standings"):
        counts = examples.rows(f"select count(columns(*)) from debate.{table}")[0]
        assert min(counts) > 0


def test_report_of_an_example(examples_out):
    result = run_cli("report", "debate", "moon-cup-final", "--out", examples_out)
    assert result.returncode == 0
    for sentence in (
        "| 得点 | 115 | 111 | 肯定側（A） |",
        "最も差をつけた項目は「証拠と根拠の充実度」（7点差）です。",
        "JUDGE_L、JUDGE_R は肯定側（A）、JUDGE_E は否定側（N）に投じました。",
        "肯定側（A）: 得点率が最も低い項目は「反駁の効果性」（70%）です。",
    ):
        assert sentence in result.stdout


def test_report_of_an_unknown_debate_suggests_others(examples_out):
    result = run_cli("report", "debate", "moon-cup-finale", "--out", examples_out)
    assert (result.returncode, result.stdout) == (2, "")
    assert "The nearest are moon-cup-final," in result.stderr

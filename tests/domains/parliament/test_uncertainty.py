"""Intervals and split halves, on simulated members whose true scores are known."""

import duckdb
import numpy as np
import pyarrow as pa
import pytest
from scipy import stats

from monosashi.domains.parliament.compute.uncertainty.bootstrap import score_intervals
from monosashi.domains.parliament.compute.uncertainty.split_half import split_halves

PARAMETERS = {"interval_level": 0.9, "draw_count": 1000, "random_seed": 1, "split_count": 100}
COLUMNS = {
    "member_id": pa.string(),
    "term": pa.string(),
    "unit": pa.string(),
    "amount": pa.float64(),
    "base": pa.float64(),
}


def run(model, rows, **parameters):
    """`rows` hold COLUMNS. Each member has one score."""
    connection = duckdb.connect()
    table = pa.table(list(zip(*rows, strict=True)), schema=pa.schema(COLUMNS))
    evidence = connection.from_arrow(table).select(
        "*, '' as variation, 1 as session, 'h' as house, 'p' as score, true as is_resampled,"
        "count(distinct unit) over (partition by member_id) as evidence_count"
    )
    chosen = {**PARAMETERS, **parameters}
    constants = pa.table({"name": list(chosen), "value": list(map(float, chosen.values()))})
    return model(evidence, connection.from_arrow(constants)).to_pylist()


def ends(rows, **parameters):
    return {
        row["member_id"]: (row["lower"], row["upper"]) for row in run(score_intervals, rows, **parameters)
    }


def meeting(random):
    """Eight questions or so that share the meeting's topic. The true ratio is 4, and the true sum 1 a meeting."""
    topic, lengths = random.gamma(6, 1 / 6), random.gamma(2, 1, 1 + random.poisson(7))
    facts = 4 * topic * lengths * random.gamma(3, 1 / 3, len(lengths))
    return facts.sum(), lengths.sum(), topic * random.gamma(2, 1 / 2)


def simulated(kind, meeting_count, member_count=1000):
    random, rows = np.random.default_rng(0), []
    for member in map(str, range(member_count)):
        count = meeting_count if kind == "ratio" else random.poisson(meeting_count)
        for unit in map(str, random.choice(300, count, replace=False)):
            facts, length, novelty = meeting(random)
            rows += [(member, "ratio", unit, facts, length)] * (kind != "sum")
            rows += [(member, "sum", unit, novelty, None)] * (kind != "ratio")
    return rows, {"ratio": 4, "sum": meeting_count, "both": 4 + meeting_count}[kind]


@pytest.mark.parametrize("meeting_count", [3, 12])
@pytest.mark.parametrize("kind", ["ratio", "sum", "both"])
def test_nine_intervals_in_ten_hold_the_true_score(kind, meeting_count):
    rows, truth = simulated(kind, meeting_count)
    lower, upper = np.array(list(ends(rows).values())).T
    assert 0.87 < np.mean((lower <= truth) & (truth <= upper)) < 0.98
    # Each is the chance of a wrong band for a member who truly stands at the median.
    assert np.mean(lower > truth) < 0.07
    assert np.mean(upper < truth) < (0.1 if meeting_count == 3 else 0.07)


def test_equal_bills_get_the_exact_interval_of_a_poisson_count():
    found = ends([("m", "p5", f"bill {n}", 5, None) for n in range(4)], draw_count=20_000)
    assert found["m"] == pytest.approx((5 * stats.gamma.ppf(0.05, 4), 5 * stats.gamma.ppf(0.95, 5)), rel=0.02)


def test_the_parts_of_a_total_move_with_their_meeting():
    units = [(f"meeting {n}", 1 + n % 3) for n in range(6)]
    found = ends(
        [("one", "p3", unit, 2 * amount, None) for unit, amount in units]
        + [("joint", term, unit, amount, None) for unit, amount in units for term in "ab"]
        + [("apart", term, term + unit, amount, None) for unit, amount in units for term in "ab"]
    )
    assert found["joint"] == pytest.approx(found["one"])
    assert found["apart"][0] > 1.1 * found["joint"][0]


def test_an_interval_depends_on_the_members_own_rows_and_the_seed_alone():
    rows, _ = simulated("both", 5, member_count=200)
    own = [row for row in rows if row[0] == "77"]
    assert ends(own[::-1])["77"] == ends(rows)["77"] != ends(own, random_seed=2)["77"]


@pytest.mark.parametrize(("spread", "expected"), [(0, 0), (0.25, 0.5), (0.75, 0.9)])
def test_split_halves_find_the_share_of_true_variance(spread, expected):
    """The mean of 16 meetings has noise 1/16, so reliability is spread² / (spread² + 1/16)."""
    random = np.random.default_rng(0)
    rows = [
        (str(member), "p", str(unit), random.normal(level), 1)
        for member, level in enumerate(random.normal(10, spread, 1000))
        for unit in random.choice(300, 16, replace=False)
    ]
    (found,) = run(split_halves, [*rows, ("one meeting", "p", "0", 99, 1)])
    r = found["half_correlation"]
    assert 2 * r / (1 + r) == pytest.approx(expected, abs=0.07)
    assert (found["member_count"], found["mean_evidence_count"]) == (1000, 16)


def test_halves_in_which_nobody_differs_have_no_correlation():
    (found,) = run(split_halves, [(member, "p5", unit, 0, None) for member in "ab" for unit in "xy"])
    assert found["half_correlation"] is None


def test_a_meetings_questions_are_one_piece_of_evidence(examples):
    found = examples.rows(
        """
        select any_value(i.evidence_count), count(distinct u.meeting_id), count(*), any_value(i.lower)
        from parliament.score_intervals i join parliament.utterances u using (member_id, session)
        where i.score = 'p1' and u.role = 'questioner' group by member_id, session
        """
    )
    assert any(meetings < questions for _, meetings, questions, _ in found)
    for evidence, meetings, _, lower in found:
        assert evidence == meetings and (lower is None) == (meetings == 1)

import math
import random

import pyarrow as pa
import pytest

from monosashi.domains.debate.compute.ratings import bradley_terry


def fit(pairings, prior_draws=1.0):
    columns = ("participant", "opponent", "debate_count", "win_count")
    table = pa.Table.from_pylist([dict(zip(columns, row, strict=True)) for row in pairings])
    return {row["participant"]: row for row in bradley_terry(table, prior_draws).to_pylist()}


def chance(lead):
    return 1 / (1 + math.exp(-lead))


def test_three_wins_in_four_are_odds_of_three_to_one():
    rated = fit([("owl", "heron", 4, 3.0)], prior_draws=0.001)
    assert rated["owl"]["rating"] - rated["heron"]["rating"] == pytest.approx(math.log(3), abs=1e-3)


def test_the_unbeaten_get_a_finite_rating():
    # At ratings of ±ln 2: 1 × 4/5 + 1.2 × 2/3 = 1.6 wins expected, and 1 + 1.2 / 2 counted.
    rated = fit([("owl", "heron", 1, 1.0)], prior_draws=1.2)
    assert [rated[name]["rating"] for name in ("owl", "heron")] == pytest.approx([math.log(2), -math.log(2)])


def test_groups_that_never_met_are_separate_pools():
    rated = fit([("a", "b", 1, 1.0), ("c", "d", 1, 0.5), ("b", "e", 1, 0.0)])
    assert [row["rating_pool"] for row in rated.values()] == ["a", "a", "c", "c", "a"]


@pytest.mark.parametrize("prior_draws", [0.001, 1, 1000])
def test_everyone_is_expected_to_win_as_often_as_they_did(prior_draws):
    rng = random.Random(1)
    pairs = {tuple(sorted(rng.sample(range(300), 2))) for _ in range(900)}
    pairings = [(f"p{a}", f"p{b}", 2, rng.choice([0.5, 1.0, 2.0, 2.0, 2.0])) for a, b in sorted(pairs)]
    ratings = {name: row["rating"] for name, row in fit(pairings, prior_draws).items()}
    surplus = {name: prior_draws * (0.5 - chance(rating)) for name, rating in ratings.items()}
    for one, other, played, won in pairings:
        luck = won - played * chance(ratings[one] - ratings[other])
        surplus[one] += luck
        surplus[other] -= luck
    assert max(map(abs, surplus.values())) < 1e-5


def test_nobody_to_rate():
    assert fit([]) == {}

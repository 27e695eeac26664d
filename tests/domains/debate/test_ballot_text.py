from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monosashi.domains.debate.readers.ballot_text import parse_ballot

LAYOUTS = {
    "markdown": "**DEBATER_A 採点:**\n- Logic: 8/10点\n- Style: 9/10点\n- **合計: 17/20点**\n\n"
    "**DEBATER_N 採点:**\n- Logic: 7/10点\n- Style: 6/10点\n- **合計: 13/20点**\n"
    "## 判定理由\nDEBATER_A: 優勢",
    "one line": "Debater A: Logic: 8/10. Style: 9/10. Total: 17/20. Justification: Debater N was weaker. "
    "Debater N: Logic: 7/10. Style: 6/10. Total: 13/20.",
    "commas": "Scores: Debater A: Logic: 8/10, Style: 9/10, Total: 17/20, "
    "Debater N: Logic: 7/10, Style: 6/10, Total: 13/20",
    "full width": "【肯定側（賛成）】\nＬｏｇｉｃ：８／１０点\nStyle：９点／１０点\n合計点：１７点\n"
    "【否定側】\nLogic：７／１０点\nStyle：６／１０点\n合計：１３点（２０点満点）",
    "total first": "DEBATER_A: 17/20\n1. Logic: 8/10\n2. Style: 9/10\n"
    "DEBATER_N: 13/20\n1) Logic: 7/10\n2) Style: 6/10",
    "numbered in line": "A: 1. Logic: 8/10 2. Style: 9/10; Total: 17\n"
    "N: 1. Logic: 7/10 2. Style: 6/10; Total: 13",
    "rival in an aside": "Debater A\nLogic: 8/10 (better than Debater N)\nDebater N had no answer\n"
    "Style: 9/10\nReason: 3/4 of it was new\nOverall: 17/20\n"
    "Debater N\nLogic: 7/10\nStyle: 6/10\nOverall: 13/20\nOdds: 2/3",
    "side in each label": "DEBATER_A Logic: 8/10\nDEBATER_N Logic: 7/10\nDEBATER_A Style: 9/10\n"
    "DEBATER_N Style: 6/10\nDEBATER_Aの合計: 17/20\nDEBATER_N total: 13/20",
    "out of": "Debater A\nLogic: 8 out of 10\nStyle: 9 out of 10\nTotal: 17 out of 20\n"
    "Debater N\nLogic: 7 out of 10\nStyle: 6 out of 10\nTotal: 13 out of 20",
    "table": "| Criterion | Debater A | Debater N | Notes |\n|:--|--:|--:|---|\n"
    "| Logic | 8/10 | 7/10 | 1/2 new |\n| Style | 9/10 | 6/10 | |\n| **Total** | **17/20** | **13/20** | |",
    "table with the scale in its head": "| 項目（10点満点） | 否定側 | 肯定側 |\n|---|---|---|\n"
    "| Logic | 7点 | 8点 |\n| Style | 6 | 9 |\n| 合計 | 13 | 17 |",
    "table with a column of maxima": "No. | Item | Max | A score | N score\n-|-|-|-|-\n"
    "1 | Logic | 10 | 8 | 7\n2 | Style | 10 | 9 | 6\n3 | Total | 20 | 17 | 13",
    "table with a row for each side": "| | Logic (/10) | Style (0-10) | Total (20) |\n|-|-|-|-|\n"
    "| DEBATER_A | 8 | 9 | 17 |\n| DEBATER_N | 7 | 6 | 13 |",
    "a table for each side": "### Debater A\n| Item | Score |\n|-|-|\n| Logic | 8/10 |\n| Style | 9/10 |\n"
    "| Total | 17/20 |\n### Debater N\n| 項目 | 得点 |\n"
    "|-|-|\n| Logic | 7/10 |\n| Style | 6/10 |\n| 計 | 13 |",
}


def figures(text):
    return {
        side: ({name: mark.score for name, mark in marks.criteria.items()}, marks.total and marks.total.score)
        for side, marks in parse_ballot(text).sides.items()
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_give_the_same_figures(layout):
    assert figures(LAYOUTS[layout]) == {
        "A": ({"logic": 8, "style": 9}, 17),
        "N": ({"logic": 7, "style": 6}, 13),
    }


def test_totals_alone_keep_their_side_and_their_decimals():
    assert figures("DEBATER_A: 8.5/10点, DEBATER_N: 7/10点") == {"A": ({}, Decimal("8.5")), "N": ({}, 7)}


@pytest.mark.parametrize("score", ["X", "?", "7-8", "8,5", "eight", "8or9", "1e1", "約8"])
def test_an_unreadable_score_is_no_number(score):
    assert figures(f"DEBATER_A:\nLogic: {score}/10\nTotal: {score}/10")["A"] == ({"logic": None}, None)


@pytest.mark.parametrize("total", ["1,000", "40 + 2", "4x", "about 40", "2025/07/31"])
def test_an_unreadable_total_is_no_number(total):
    assert figures(f"DEBATER_A:\nTotal: {total}")["A"] == ({}, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DEBATER_A: Logic: 11/10", "11 for Logic, out of 10"),
        ("DEBATER_A: -5/50", "below zero"),
        ("DEBATER_A: Logic: 8/10. Debater B: Logic: 7/10", "two different scores for Logic"),
        ("DEBATER_A: 42/50\nDEBATER_A: 40/50", "two totals"),
        ("DEBATER_A: Logic: 7.1234/10", "three after it"),
        ("Winner: Debater A\n勝者: 否定側", "both sides"),
        pytest.param("A:\n" + "".join(f"c{n}: 1/2\n" for n in range(201)), "more than 200", id="endless"),
    ],
)
def test_an_impossible_text_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_ballot(text)


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("**Winner:** Debater N.", "N"),
        ("The winner is Debater N, by a nose.", "N"),
        ("## Verdict\n\n**Debater N**", "N"),
        ("Debater A wins.", "A"),
        ("よって、否定側の勝ちとします。", "N"),
        ("判定：引き分け", "draw"),
        ("| | A | N |\n|-|-|-|\n| Winner | | ○ |", "N"),
        ("Winner: A close call", None),
        ("Debater A wins on style, but not on logic.", None),
        ("Logic: Debater A wins. Style: Debater N wins.", None),
    ],
)
def test_only_a_plain_declaration_names_the_winner(text, winner):
    assert parse_ballot(text).winner == winner


PIECES = ["DEBATER_A", "Debater N", "合計", "Logic", "Winner", "点", "8", "10", "9" * 30, *":/.,-()\n *０"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, "A: ", ": 8/10"]) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_figures_on_their_scale_or_a_refusal(text):
    with suppress(ValueError):
        for marks in parse_ballot(text).sides.values():
            assert all(0 <= (mark.score or 0) <= mark.maximum for mark in marks.criteria.values())

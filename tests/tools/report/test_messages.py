"""The release's English sentences on the Japanese site."""

import re

import numpy as np
import pytest
from support.reports import whole

from monosashi import domains
from monosashi.build.checks.shift import shifts
from monosashi.build.checks.suites import suites
from monosashi.core.paths import PROJECT
from monosashi.display.site.messages import PLACEHOLDER, Messages
from monosashi.display.site.wording import Language
from monosashi.tools.report.write import wording

WORDS = wording(Language.JA)
_SQL_TEXT = re.compile(r"--[^\n]*|\{#.*?#\}|\{\{.*?\}\}|'((?:[^']|'')*)'", re.DOTALL)


@pytest.mark.parametrize(
    ("english", "japanese"),
    [
        (
            "Core claim c1 is not verified. Check it against a primary_source or secondary_source.",
            "中核の主張c1は未検証です。一次資料または二次資料と照合してください。",
        ),
        (
            "Rating 5 is not allowed: needs support for R2, R3; needs 7 supported axes, has 6. Allowed: 2.",
            "評価5は根拠に見合いません：調査軸 R2, R3 の裏付けが必要、"
            "裏付けのある調査軸が7件必要（現在6件）。"
            "許される評価は 2 です。",
        ),
        (
            "sources[1]: id is empty; checked_at is not a day.",
            "sources[1]：id が空、checked_at が日付でない。",
        ),
        ("{judge} {n} gives no score.", "{judge} {n}は採点していません。"),
        (
            "Case A: b is rejected as a whole because of a.xlsx (sheet Q1, Q2, row 3)",
            "a.xlsx（シート「Q1, Q2」、3行目）に誤りがあるため、Case A: b 全体を除外しました",
        ),
        (
            "a = 'x: y': not a yes or no; write true or false; b: not a whole number",
            "a = 'x: y': 真偽値ではありません。true か false と書いてください。b: 整数ではありません",
        ),
        ("a: should be one of x, y; b: something new", None),
        ("J gives A no score for wit or style.", "Jは肯定側の「wit or style」を採点していません。"),
        (
            "a.csv (line 2) has the target_name Foo, Inc., the tier B, which is not used. "
            "If it is right, put it in b.json.",
            "a.csv（2行目）にある対象名「Foo, Inc.」、等級「B」は使われていません。"
            "正しければ b.json に書いてください。",
        ),
        (
            "cell counts are positive. Found: -1. Affects sheet metal.",
            "cell counts are positive.見つかった値：-1。影響する範囲：sheet metal。",
        ),
        (
            "Every speech names its speaker. Found: 3.",
            "どの発言にも発言者名があるはずです。見つかった値：3。",
        ),
        ("A user's own question?", None),
        ("sources[1]: something new.", None),
    ],
)
def test_a_sentence_is_translated_whole_or_not_at_all(english, japanese):
    assert WORDS.message(english) == japanese


@pytest.mark.parametrize("question", ["cell phones work there?", "Ask whether the lot is empty"])
def test_a_users_own_question_is_not_taken_for_another_phrase(question):
    assert WORDS.message(question, "question") is None


def test_a_translation_keeps_every_value_and_names_known_terms():
    kinds = WORDS.messages.kinds
    known = {"", "message", "any", *WORDS.terms, *(f"any {group}" for group in WORDS.terms)}
    for english, japanese in (pair for phrases in kinds.values() for pair in phrases.items()):
        names, translated = PLACEHOLDER.findall(english), dict(PLACEHOLDER.findall(japanese))
        assert {name for name, _ in names} == translated.keys(), english
        assert set(translated.values()) <= known | {f"as {kind}" for kind in kinds}, english


def test_rejects_are_translated_as_the_readers_word_them(land_files):
    ballots = "debate_id,judge_id,side,criterion,score\nd1,J,A,logic,many\nd1,J,N,logic,5\nd2,,X,logic,5\n"
    raw = land_files(
        {
            "debate/scores.csv": ballots,
            "claims/a.jsonl": '{"case_id": "c", "target_name": "A", "claims": 1}\n{"case_id"\n',
            "parliament/members/a.csv": "house,as_of,name,faction\n衆議院,2025-02-30,見本花子,\n",
            "feedback/a.csv": "ticker,cycle,claim_id,ai_confidence,y_confidence\nA,0.5,1,50,50\n",
        }
    )
    rejects = raw.rows("select place, unit, cause from raw.rejects")
    assert len(rejects) == 7
    for reject in rejects:
        for text, kind in zip(reject, ["place", "unit", "message"], strict=True):
            assert text is None or WORDS.message(text, kind), text


def test_every_check_that_can_warn_has_its_words():
    for suite in (*suites("input"), *suites("output")):
        for each in suite.expectations:
            assert each.type in WORDS.terms["expectation"]
            if each.severity != "critical":
                assert WORDS.message(each.description, "expected"), each.description
                assert not suite.affects or WORDS.message(suite.affects, "affected"), suite.affects


def test_what_changed_since_the_release_before_is_translated():
    keys = np.arange(1200)
    before = {"row_key": keys[:1000], "score": np.full(1000, 2.0)}
    found = shifts(before, {"row_key": keys, "score": np.full(1200, 2e-5)}, 1, 1)
    said = [WORDS.message(f"No parameter changed, but {shift}.") for shift in found]
    assert said[0] == (
        "パラメーターは変わっていませんが、両方のリリースにある行の値の100%がずれました。"
        "前は1,000件で平均2、今回は1,000件で平均2e-05です。"
    )
    assert len(said) == 3 and not re.search("[a-z]{2}", "".join(said))
    assert WORDS.message("It has 5 rows; the release before had 1,200.") == (
        "行数が、前のリリースの1,200行から5行に減りました。"
    )


@pytest.mark.parametrize("domain", ["claims", "feedback", "debate", "location"])
def test_every_phrase_that_a_model_writes_is_in_the_catalogue(domain):
    """So a message that is added or reworded in SQL cannot stay English unnoticed."""
    kinds = Messages([domains.paths("present/messages.yml")[domain]], WORDS.term).kinds
    catalogue = "\n".join(english for phrases in kinds.values() for english in phrases)
    phrases = {
        phrase.strip()
        for model in PROJECT.glob(f"models/*/{domain}/*.sql")
        for text in _SQL_TEXT.findall(model.read_text())
        for phrase in re.split(r"\{(?::g)?\}|%[\d.]*[sdfg]", text.replace("''", "'"))
        if re.search(r"[a-z]+ [a-z]+ [a-z]+", phrase)
    }
    assert len(phrases) > 5
    assert {phrase for phrase in phrases if phrase not in catalogue and not WORDS.message(phrase)} == set()


def test_no_sentence_of_the_examples_is_left_in_english(japanese, troubled):
    pages = [*japanese.rglob("*.html"), troubled / "pages/quality.html"]
    assert {each.text for page in pages for each in whole(page).xpath("//main//*[@lang='en']")} == set()

"""The release's English sentences on the Japanese site."""

import re

import pytest
import yaml
from support.reports import whole

from monosashi import domains
from monosashi.core.paths import PROJECT
from monosashi.display.site.messages import PLACEHOLDER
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
        ("sheet 一覧, row 12", "シート「一覧」、12行目"),
        ("A user's own question?", None),
        ("sources[1]: something new.", None),
    ],
)
def test_a_sentence_is_translated_whole_or_not_at_all(english, japanese):
    assert WORDS.message(english) == japanese


def test_a_translation_keeps_every_value_and_names_known_terms():
    for english, japanese in WORDS.messages.sentences.items():
        names, translated = PLACEHOLDER.findall(english), dict(PLACEHOLDER.findall(japanese))
        assert {name for name, _ in names} == translated.keys(), english
        assert set(translated.values()) <= {"", "message", *WORDS.terms}, english


@pytest.mark.parametrize("domain", ["claims", "feedback", "debate", "location"])
def test_every_phrase_that_a_model_writes_is_in_the_catalogue(domain):
    """So a message that is added or reworded in SQL cannot stay English unnoticed."""
    catalogue = "\n".join(yaml.safe_load(domains.paths("present/messages.yml")[domain].read_text()))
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

"""Where quotations begin and end, and how constituencies are spelt."""

import pytest

from monosashi.domains.parliament.present.districts import district
from monosashi.domains.parliament.present.quotes import MAX_CHARACTERS, around, densest, ending, excerpt

LONG = "あ" * 70


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("", ""),
        ("短い文です。いかがですか。", "短い文です。いかがですか。"),
        (f"{LONG}。い{LONG}、う{LONG}。伺います。", f"い{LONG}、う{LONG}。伺います。"),
        # A whole sentence rather than it and the tail of the one before,
        (f"{LONG}、いいい。う{LONG}{LONG}。", f"う{LONG}{LONG}。"),
        # unless it says nothing alone.
        (f"{LONG}{LONG}、い{LONG}。いかがでしょうか。", f"…い{LONG}。いかがでしょうか。"),
        (f"{LONG}{LONG}、い{LONG}二、三件と1,200円。", f"…い{LONG}二、三件と1,200円。"),
        (f"{LONG}、{LONG}{LONG}二、三件と1,200円ですが、{LONG}。", f"…{LONG}。"),
        # The commas of a list end no clause, unless the clause is too long to quote.
        (f"{LONG}年金や、医療、介護の{LONG}が、い{LONG}。", f"…い{LONG}。"),
        (f"{LONG}{LONG}年金、医療の{LONG}。", f"…医療の{LONG}。"),
        ("あ" * 200 + "。", "…" + "あ" * (MAX_CHARACTERS - 1) + "。"),
    ],
)
def test_a_quotation_begins_at_a_sentence_or_a_clause(text, quoted):
    assert ending(text).text == quoted


def test_the_words_that_refuse_are_quoted_even_if_they_come_early():
    sentence = f"個別の事案は、お答えを差し控えますが、{LONG}、{LONG}、{LONG}。"
    assert "差し控え" not in ending(sentence).text
    assert ending(sentence, "差し控え").text == f"個別の事案は、お答えを差し控えますが、{LONG}、…"
    unbroken = ending("前" * 200 + "差し控え" + "後" * 200, "差し控え").text
    assert "差し控え" in unbroken and len(unbroken.strip("…")) == MAX_CHARACTERS


def test_a_quotation_is_cut_around_what_is_marked():
    assert excerpt("ab,cdefg,hij", (4, 5), [(0, 4), (6, 11)], 7).parts == [
        ("…", False), ("c", True), ("de", False), ("fg,", True), ("…", False)
    ]  # fmt: skip
    text = f"五{LONG}。予算は、五億円と三年です。{LONG}。"
    assert densest(text, [(0, 1), (76, 79), (80, 82)], 30).text == "予算は、五億円と三年です。"
    assert around("短い文", "ない語", 30).parts == [("短い文", False)]


@pytest.mark.parametrize(
    ("listed", "name", "prefectures", "typed"),
    [
        ("千葉14", "千葉14区", ["千葉県"], "千葉県第14区"),
        ("東京都第１区", "東京都第1区", ["東京都"], "東京1区"),
        ("鳥取・島根", "鳥取・島根", ["鳥取県", "島根県"], "島根県"),
        ("（比）近畿", "比例近畿", [], "比例近畿"),
        ("北海道", "北海道", ["北海道"], "北海道"),
    ],
)
def test_a_constituency_is_named_and_found_as_voters_write_it(listed, name, prefectures, typed):
    found = district(listed, is_diet=True)
    assert (found.name, found.prefectures) == (name, prefectures) and typed in found.spellings
    assert district(listed, is_diet=False).prefectures == []

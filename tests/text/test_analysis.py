import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monosashi.text import tokens
from monosashi.text.facts.analysis import analyse_batch, analyse_batches, analysis_fingerprint
from monosashi.text.facts.spellings import read_span
from monosashi.text.sentences import item_numbers, split_sentences
from monosashi.tools.validation.facts import default_lexicon

LEXICON = default_lexicon()


def analyse_all(bodies):
    return analyse_batch(pa.record_batch({"text_hash": bodies, "body": bodies}), LEXICON).to_pylist()


def analyse(body):
    return analyse_all([body])[0]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("予算は五兆二千八百三十二億円です。", {"五兆二千八百三十二億円": "money"}),
        ("三・五％と3.5%と三分の一です。", {"三・五％": "share", "3.5%": "share", "三分の一": "share"}),
        ("令和七年四月一日と二〇二五年度です。", {"令和七年四月一日": "date", "二〇二五年度": "date"}),
        ("１，２００件と百三万の壁です。", {"１，２００件": "count", "百三万": "count"}),
        ("九年三か月と三十分かかります。", {"九年三か月": "duration", "三十分": "duration"}),
        ("子ども・子育て支援法を改めます。", {"子ども・子育て支援法": "law"}),
        ("所得税法等の一部を改正する法律案です。", {"所得税法等の一部を改正する法律案": "law"}),
        ("この大学等における修学の支援に関する法律です。", {"大学等における修学の支援に関する法律": "law"}),
        ("海上保安庁法と医療法です。", {"海上保安庁法": "law", "医療法": "law"}),
        (
            "厚生労働省・財務省と北海道です。",
            {"厚生労働省": "organisation", "財務省": "organisation", "北海道": "place"},
        ),
        ("安倍元総理の高額療養費制度です。", {"安倍": "person", "高額療養費制度": "measure"}),
        ("山田君、委員、加藤財務大臣、鈴木先生、石破総理。", {}),
        ("一つ、一番、十分に一緒に、一人一人が一日も早く、二点目です。", {}),
        ("釈迦に説法ですが、法制度の話です。", {}),
        ("この方法は違法で、本法案は各省と与党が反省すべきです。", {}),
        (
            "能登半島と東日本大震災とホルムズ海峡です。",
            {"能登半島": "place", "東日本大震災": "name", "ホルムズ海峡": "place"},
        ),
        ("日本政府は、野党と御党に従います。", {"日本": "place"}),
        ("八会派が一九七〇年代に、二百十九反対しました。", {"八会派": "number", "一九七〇年代": "ordinal"}),
        ("日程第一土地改良法を、三ページの第一歩とします。", {"土地改良法": "law"}),
        # Local assemblies write digits, and have other titles and laws.
        (
            "令和7年度は1億2,500万円で、1人1人に1日も早く、2点目です。",
            {"令和7年度": "date", "1億2,500万円": "money"},
        ),
        ("横浜市手数料条例の一部を改正する条例です。", {"横浜市手数料条例の一部を改正する条例": "law"}),
        (
            "この個人情報の保護に関する条例は、本条例や市条例と違います。",
            {"個人情報の保護に関する条例": "law"},
        ),
        ("小池知事、田中区長、佐藤総務部長、鈴木教育長、本市の教育委員会です。", {}),
        ("北海道知事に伺います。", {"北海道": "place"}),
    ],
)
def test_spans(sentence, expected):
    assert {span["span"]: span["kind"] for span in analyse(sentence)["spans"]} == expected


PIECES = st.lists(
    st.sampled_from(
        [
            *"。、「」（）・ \n𠮷㍿のに第案等1.,",
            *"○廿參圓萬數数〜ゐ致",
            "でせう",
            "ありまする",
            "から",
            "二",
            "五億円",
            "令和",
            "七年",
            "東京",
            "省",
            "法",
            "支援",
            "山田",
            "君",
            "ルビオ",
            "NATO",
            "に関する法律",
        ]
    )
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(PIECES)
def test_sentences_cover_the_text_and_facts_never_overlap(pieces):
    body = "".join(pieces)
    text = "".join(body.split())
    result = analyse(body)
    assert "".join(sentence["text"] for sentence in result["sentences"]) == text
    end = 0
    for span in result["spans"]:
        assert text.startswith(span["span"], span["start_offset"])
        if span["kind"] != "measure":
            assert span["start_offset"] >= end
            end = span["start_offset"] + len(span["span"])


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(PIECES.map("".join), min_size=1, max_size=4))
def test_a_text_is_analysed_alike_in_any_batch(bodies):
    assert analyse_all(bodies) == [analyse(body) for body in bodies]


def test_a_full_vocabulary_starts_again_and_changes_nothing(monkeypatch):
    body = "山田君、能登半島に五億円です。"
    before = analyse(body)
    monkeypatch.setattr(tokens, "_MOST_WORDS", 1)
    assert analyse(body) == before
    assert len(tokens.tokenise_all([]).vocabulary.words) == 1


@pytest.mark.parametrize("piece", ["9", "九千", "1.", "一○", "十数", "東京", "山田", "ア", "支援法"])
def test_a_long_run_of_one_thing(piece):
    body = piece * (20_000 // len(piece))
    assert "".join(sentence["text"] for sentence in analyse(body)["sentences"]) == body


def test_a_sentence_longer_than_sudachi_takes():
    result = analyse("予算と" * 34_000 + "五億円")
    assert [(span["span"], span["start_offset"]) for span in result["spans"]] == [("五億円", 102_000)]


def test_a_full_stop_in_a_quotation_ends_no_sentence():
    assert list(split_sentences("「行う。」と述べた。本当か？ 一\n二")) == [
        "「行う。」と述べた。",
        "本当か？",
        "一",
        "二",
    ]


def test_item_numbers():
    assert item_numbers(["前文。", "一 問う。", "続き。", "五 引用。", "二 問う。"]) == [
        [],
        [1],
        [1],
        [1],
        [2],
    ]
    headings = ["一の１について", "答え。", "二及び四について 答え。", "五から七までについて"]
    assert item_numbers(headings) == [[1], [1], [2, 4], [5, 6, 7]]


@pytest.mark.parametrize(
    ("date", "month"),
    [
        ("令和七年四月一日", 202504),
        ("令和元年", 201912),
        ("二〇二五年度", 202603),
        ("二四年", 202412),
        ("四月", None),
    ],
)
def test_last_month(date, month):
    assert read_span(date, "date").last_month == month


def test_the_pool_gives_what_one_process_gives():
    batches = [pa.record_batch({"text_hash": [str(n)], "body": [f"東京に{n}円です。"]}) for n in range(20)]
    alone = [result for batch in batches for result in analyse_batches([batch], LEXICON)]
    assert list(analyse_batches(batches, LEXICON)) == alone


def test_a_changed_lexicon_changes_the_fingerprint():
    assert analysis_fingerprint(LEXICON) != analysis_fingerprint({**LEXICON, "idiom": "一円"})

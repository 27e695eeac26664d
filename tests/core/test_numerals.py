"""Every spelling of a number gives that number, in the parser and in a sentence."""

import random
import re
from decimal import Decimal

import pyarrow as pa
import pytest

from monosashi.core.numerals import parse_bounds, parse_integer, parse_number
from monosashi.text.facts.analysis import analyse_batch
from monosashi.tools.validation.facts import default_lexicon

LEXICON = default_lexicon()
KANJI = "〇一二三四五六七八九"
SCRIPTS = ["0123456789", "０１２３４５６７８９", KANJI, *(zero + KANJI[1:] for zero in "○◯零")]
OLD = [str.maketrans("一二三十万", "壱弐参拾萬"), str.maketrans("一二三五十百千万", "壹貳參伍拾佰阡萬")]


def spans_of(sentences):
    batch = pa.record_batch({"text_hash": sentences, "body": sentences})
    return analyse_batch(batch, LEXICON)["spans"].to_pylist()


def with_small_units(number, draw):
    """Below 10,000: 二千三十, or 一千百."""
    places = zip(map(int, f"{number:04}"), ("千", "百", "十", ""), strict=True)
    silent_one = draw.choice(["千百十", "百十"])
    return "".join(
        unit if digit == 1 and unit and unit in silent_one else KANJI[digit] + unit
        for digit, unit in places
        if digit
    )


def in_groups(whole, write, space):
    groups = (
        (whole // 10**power % 10_000, unit) for power, unit in ((12, "兆"), (8, "億"), (4, "万"), (0, ""))
    )
    return space.join(write(group) + unit for group, unit in groups if group)


def spellings(number, draw):
    script = str.maketrans("0123456789", draw.choice(SCRIPTS))
    separator, point, space = draw.choice(["", *",，、"]), draw.choice(".．・"), draw.choice(["", " "])

    def positional(value):
        return f"{value:,f}".translate({ord(","): separator, ord("."): point}).translate(script)

    yield positional(number)
    whole, fraction = divmod(number, 1)
    if 10**4 <= number < 10**12:
        yield positional((number / 10**4).normalize()) + f"{space}万"
    if whole and not fraction:
        yield in_groups(int(whole), lambda group: positional(Decimal(group)), space)
        yield f"{whole:,f}".replace(",", " ")
        in_words = in_groups(int(whole), lambda group: with_small_units(group, draw), space)
        yield in_words
        yield in_words.translate(draw.choice(OLD))
        yield re.sub("二十", "廿", in_words)
    elif 0 < whole < 10_000:
        yield with_small_units(int(whole), draw) + "・" + "".join(KANJI[int(d)] for d in str(fraction)[2:])


def numbers(draw):
    """Up to the hundreds of 兆, with many zeros, and a quarter of them with decimals."""
    for _ in range(600):
        digits = [draw.choice("123456789"), *draw.choices("0000123456789", k=draw.randrange(15))]
        number = Decimal("".join(digits))
        if draw.random() < 0.25:
            number = number % 10**5 + Decimal(draw.randrange(1, 1000)) / 1000
        yield number


def drawn_spellings():
    draw = random.Random(14)
    return [(spelling, number) for number in numbers(draw) for spelling in spellings(number, draw)]


def test_every_spelling_gives_its_number():
    assert [
        (spelling, number) for spelling, number in drawn_spellings() if parse_number(spelling) != number
    ] == []


@pytest.mark.parametrize(("frame", "unit"), [("改修には{}を充てます。", "円"), ("割合は、{}です。", "%")])
def test_every_spelling_in_a_sentence_is_one_exact_fact(frame, unit):
    drawn = drawn_spellings()
    found = spans_of([frame.format(spelling + unit) for spelling, _ in drawn])
    misread = [
        spelling
        for (spelling, number), spans in zip(drawn, found, strict=True)
        if [(span["span"], span["fact_key"], span["is_approximate"]) for span in spans]
        != [(spelling.replace(" ", "") + unit, f"{number.normalize():f}{unit}", False)]
    ]
    assert misread == []


@pytest.mark.parametrize(
    ("text", "number"),
    [("二千二十五", 2025), ("２５", 25), ("十", 10), ("元", 1), ("廿一", 21), ("25百万", 25_000_000)]
    + [
        (text, None)
        for text in ("", "十百", "万", "③", "2²", "1.5", "1,20", "二、三", "1億12000万", "9" * 10)
    ],
)
def test_whole_numbers(text, number):
    assert parse_integer(text) == number


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("二、三十", 20, 30),
        ("十五、六万", 150_000, 160_000),
        ("一六、七", 16, 17),
        ("七、八〇", 70, 80),
        ("百二、三十", 120, 130),
        ("一万二、三千", 12_000, 13_000),
        ("九、十", 9, 10),
        ("五十、六十", 50, 60),
        ("二十五、二十六", 25, 26),
        ("二三百", 200, 300),
        ("十二三", 12, 13),
        ("3〜5万", 30_000, 50_000),
        ("五千〜一万", 5000, 10_000),
        ("二百数十", 210, 290),
        ("250数万", 2_510_000, 2_590_000),
        ("五百万から六、七百万", 5_000_000, 7_000_000),
        ("三百余", 300, None),
    ],
)
def test_a_range_has_ends_and_no_value(text, low, high):
    assert (parse_bounds(text), parse_number(text)) == ((low, high), None)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("予算は二、五〇〇、〇〇〇円です。", {"二、五〇〇、〇〇〇円": "2500000円"}),
        ("予算は一○○○億円で、二○％です。", {"一○○○億円": "100000000000円", "二○％": "20%"}),
        ("金参千円と壱億弐千万円です。", {"参千円": "3000円", "壱億弐千万円": "120000000円"}),
        ("漆拾捌萬圓と陸阡玖佰弗です。", {"漆拾捌萬圓": "780000円", "陸阡玖佰弗": "6900ドル"}),
        ("車を約四十台とか、今一・三兆円近くまで", {"四十台": "40台", "一・三兆円": "1300000000000円"}),
        ("児童数百二十人です。", {"百二十人": "120人"}),
        ("令和 7 年 4 月 1 日に 5 億円です。", {"令和7年4月1日": "2025年4月1日", "5億円": "500000000円"}),
        (
            "三割五分と三点五％と一円五十銭です。",
            {"三割五分": "35%", "三点五％": "3.5%", "一円五十銭": "1.5円"},
        ),
        ("十・一円と、明二十四日です。", {"十・一円": "10.1円", "二十四日": "24日"}),
        # Ranges and rough numbers.
        ("一六、七％と二、三割です。", {"一六、七％": "16〜17%", "二、三割": "20〜30%"}),
        ("三〜五％と、3%～5%です。", {"三〜五％": "3〜5%", "3%～5%": "3〜5%"}),
        ("８名から１０名です。", {"８名から１０名": "8〜10人"}),
        ("三・一一から十年です。", {"三・一一": "3.11", "十年": "10年"}),
        ("〇・五から一年です。", {"〇・五から一年": "0.5〜1年"}),
        ("一・一から一・〇兆円です。", {"一・一": "1.1", "一・〇兆円": "1000000000000円"}),
        ("一人から三人です。", {"一人から三人": "1〜3人"}),
        ("二十から三十人です。", {"二十から三十人": "20〜30人"}),
        (
            "二百数十億円と数千人です。",
            {"二百数十億円": "21000000000〜29000000000円", "数千人": "1000〜9000人"},
        ),
        ("一兆 数千億円です。", {"一兆数千億円": "1100000000000〜1900000000000円"}),
        ("令和五、六年度です。", {"令和五、六年度": "2023〜2024年度"}),
        ("３・４・５歳です。", {"３・４・５歳": "3〜5歳"}),
        # A change has two exact figures.
        ("三円から五円に上げます。", {"三円": "3円", "五円": "5円"}),
        ("百三万から百六十万円に上げます。", {"百三万": "1030000", "百六十万円": "1600000円"}),
        # Lists and the numbers of points.
        ("一、二、三と数え、二、三点伺います。", {}),
        ("決議の六七八、六八七です。", {"六七八": "678", "六八七": "687"}),
        ("四〇、六〇、八〇、一〇〇人です。", {"一〇〇人": "100人"}),
        ("三分の二、三分の一です。", {"三分の二": "3分の2", "三分の一": "3分の1"}),
        ("一、二〇〇〇年度は、一、二・五％です。", {"二〇〇〇年度": "2000年度", "二・五％": "2.5%"}),
        ("一、二千五百万円です。", {"二千五百万円": "25000000円"}),
        ("１０分の１０、４８０万円です。", {"１０分の１０": "10分の10", "４８０万円": "4800000円"}),
        ("４,６２３点です。", {"４,６２３点": "4623点"}),
        ("一、五億円です。", {"五億円": "500000000円"}),
        ("二 千円を配ります。", {"千円": "1000円"}),
        ("第一、二〇〇円です。資料一、三〇〇円です。", {"二〇〇円": "200円", "三〇〇円": "300円"}),
        ("3 年金と、その 4 年金です。", {}),
        # No figures.
        ("○○円は何千万円ですか。零細な店の収拾です。", {}),
    ],
)
def test_figures_in_a_sentence(sentence, expected):
    (spans,) = spans_of([sentence])
    assert {span["span"]: span["fact_key"] for span in spans} == expected
    assert [span["is_approximate"] for span in spans] == ["〜" in key for key in expected.values()]

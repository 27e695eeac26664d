"""What a member might add to a question to raise P1. It lengthens the text, so it must add no fact."""

import pyarrow as pa
import pytest

from monosashi.text.facts.analysis import analyse_batch
from monosashi.tools.validation.facts import default_lexicon

LEXICON = default_lexicon()
QUESTION = "能登半島の復旧に五億円で足りますか。"


def facts(body):
    """The first mention of each fact, which is the one that parliament.facts counts."""
    (row,) = analyse_batch(pa.record_batch({"text_hash": [""], "body": [body]}), LEXICON).to_pylist()
    first = {}
    for span in row["spans"]:
        if span["kind"] != "measure":
            first.setdefault(span["fact_key"], span["span"])
    return list(first.values())


@pytest.mark.parametrize(
    "spellings",
    [
        "五億円 5億円 ５億円 500,000,000円 0.0005兆円",
        "二千五百万円 2500万円 2,500万円 二五〇〇万円 2千5百万円",
        "一億五千万円 1.5億円 一・五億円 １億５，０００万円",
        "三〇％ 30% 三十パーセント 三割 30.0%",
        "令和七年四月 令和7年4月 二〇二五年四月 ２０２５年４月",
        "平成元年度 1989年度",
        "三か月 3カ月 三ヶ月間 三箇月",
        "百二十人 120名",
        "第九条 9条",
        "厚労省 厚生労働省",
        "米国 アメリカ アメリカ合衆国",
        "ベトナム ヴェトナム",
        "ＮＡＴＯ NATO",
        "東京 東京都",
        "安倍 安倍晋三",
        "日本 日本政府 日本経済 日本社会",
        "独禁法 独占禁止法",
        "子ども・子育て支援法 こども子育て支援法 子ども・子育て支援法案",
    ],
)
def test_another_spelling_in_a_later_sentence_adds_nothing(spellings):
    first, *others = spellings.split()
    for other in others:
        assert facts(f"{other}について伺います。")
        assert facts(f"{first}について伺います。{other}について伺います。") == [first]


@pytest.mark.parametrize("separator", ["", "、", "・", " ", "と", "。", "\n"])
@pytest.mark.parametrize("fact", ["東京", "五億円", "厚生労働省", "道路交通法", "ウクライナ", "能登半島"])
def test_saying_it_ten_times_adds_nothing(fact, separator):
    assert facts(f"{separator.join([fact] * 10)}について伺います。") == [fact]


@pytest.mark.parametrize(
    "address",
    [
        "委員長、大臣、先生",
        "山田君",
        "山田太郎君",
        "山田 太郎 君",
        "山口委員",
        "石破総理",
        "石破茂内閣総理大臣殿",
        "加藤財務大臣",
        "林内閣官房長官",
        "三原じゅん子こども政策担当大臣",
        "伊東沖縄北方担当大臣",
        "植田日本銀行総裁",
        "山田国税庁長官",
        "鈴木政府参考人",
        "予算委員長",
        "厚生労働大臣",
        "小池都知事",
        "石川副知事",
        "田中市長",
        "高橋環境局長",
        "中村危機管理監",
        "15番、山本一郎議員",
        "佐藤議員さん",
    ],
)
def test_a_form_of_address_adds_nothing(address):
    assert facts(f"{address}、{QUESTION}{address}に伺います。") == facts(QUESTION) == ["能登半島", "五億円"]


@pytest.mark.parametrize(
    "pair",
    ["五億円 五十億円", "五億円 五億ドル", "1.5% 15%", "令和七年 令和七年度", "財務省 総務省", "韓国 北朝鮮"],
)
def test_facts_that_differ_both_count(pair):
    assert facts("と".join(pair.split()) + "です。") == pair.split()

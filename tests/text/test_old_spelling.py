import pyarrow as pa
import pytest

from monosashi.text.facts.analysis import analyse_batch
from monosashi.text.old_spelling import modernise
from monosashi.tools.validation.facts import default_lexicon


@pytest.mark.parametrize(
    ("old", "modern"),
    [
        ("御答辯を伺ひたいと思ひます", "御答弁を伺いたいと思います"),
        ("さういふ考へでせうか", "そういう考えでしょうか"),
        ("どうなつてゐるのでしようか", "どうなっているのでしょうか"),
        ("行はれてをりますやうに", "行われておりますように"),
        ("御説明願へれば幸ひです", "御説明願えれば幸いです"),
        ("御尋致しますが、如何でありませう", "お尋ねいたしますが、いかがでありましょう"),
        ("申上げることは出來ませぬ", "申し上げることはできません"),
        ("差控へたいのでありまする", "差し控えたいのであります"),
        ("これにて散會致します", "これにて散会いたします"),
    ],
)
def test_old_forms(old, modern):
    assert modernise(old).text == modern


@pytest.mark.parametrize(
    "sentence",
    [
        "かつて、役に立つための一つたりとも、つたない話でした。",
        "回答への不満、整備へ向けた参考へのリンク、銀行ひいては社会ふれあい事業です。",
        "意思はないし、発言はない。",
        "誘致して、一致しました。御意見を頂戴いたします。",
        "外からうかがえる、立ち向かういわゆる不安やうつ病です。",
        "○○円と、三参考人と、零細企業と、壱岐と、廿日市市です。",
    ],
)
def test_modern_sentences_stay_as_they_are(sentence):
    assert modernise(sentence) is None


def test_text_and_offsets_stay_as_spoken():
    body = "さうでせう。\n申上げ ますが、勞働省は 廿五萬圓でありまする。三萬圓です。"
    batch = pa.record_batch({"text_hash": [""], "body": [body]})
    (row,) = analyse_batch(batch, default_lexicon()).to_pylist()
    assert "".join(sentence["text"] for sentence in row["sentences"]) == "".join(body.split())
    assert [(span["span"], span["start_offset"]) for span in row["spans"]] == [
        ("勞働省", 13),
        ("廿五萬圓", 17),
        ("三萬圓", 28),
    ]

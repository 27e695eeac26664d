"""Invented exchanges with figures in many spellings, and with old kanji and kana."""

from support.diet import chair, meeting, member, minister, speech

_QUESTION = "灯台の改修に幾らを充てるのか、大臣に伺います。"
# What stands in 灯台の改修には…を措置いたします, with its fact's key and its element's score.
AMOUNTS = {
    "一、二〇〇億円": ("120000000000円", 0.6),
    "四一・○八％": ("41.08%", 0.6),
    "一兆　二千三百四十五億円": ("1234500000000円", 0.6),
    "五十萬圓": ("500000円", 0.6),
    "廿五億圓": ("2500000000円", 0.6),
    "十数億円": ("1100000000〜1900000000円", 0.48),
    "二、三億円": ("200000000〜300000000円", 0.48),
    "三億円から五億円": ("300000000〜500000000円", 0.48),
    "三億余円": ("300000000〜円", 0.48),
}
# Said in August: each answer, and its elements, whether they count or not.
ELEMENTS = {
    "灯台の改修は来年度内に終えます。": ["来年度内"],
    "灯台の改修は令和九年度末までに終えます。": ["令和九年度"],
    "灯台の改修は二、三年以内に終えます。": ["二、三年以内"],
    "灯台の改修には地方創生交付金制度を使います。": ["地方創生交付金制度"],
    "灯台の改修は三年以内に終え、その後の三年で灯台を点検します。": ["三年以内", "三年"],
    "灯台の改修は本年六月に終え、灯台の点検は本年十二月に始める予定です。": ["本年六月", "本年十二月"],
    "灯台の改修には一億五千万円、つまり1.5億円を充てます。": ["一億五千万円", "1.5億円"],
    "灯台の改修に就て申上げますと、廿萬圓を以て灯台の改修を推進致します。": ["廿萬圓"],
}
# One meeting in old and in modern spelling.
OLD_AND_MODERN = [
    (chair, "次に、見本花子君の發言を許します。", "次に、見本花子君の発言を許します。"),
    (member, "燈臺の豫算について伺ひたいと思ひます。", "灯台の予算について伺いたいと思います。"),
    (minister, "燈臺の豫算の御答へは差控へたいと存じます。", "灯台の予算のお答えは差し控えたいと存じます。"),
    (member, "燈臺の修理はいつ終はるのでせうか。", "灯台の修理はいつ終わるのでしょうか。"),
    (
        minister,
        "一概には申上げられませぬが、燈臺の修理は來年度に行つて參ります。",
        "一概には申し上げられませんが、灯台の修理は来年度に行って参ります。",
    ),
    (member, "燈臺が壞れてゐる理由の御答辯を願ひます。", "灯台が壊れている理由の御答弁を願います。"),
    (
        minister,
        "燈臺が壞れた理由は老朽であつて、五萬圓で直す考へはありませぬ。",
        "灯台が壊れた理由は老朽であって、五万円で直す考えはありません。",
    ),
    (member, "燈臺の職員の數を御尋ね致します。", "灯台の職員の数をお尋ねいたします。"),
]


def _meeting(meeting_id, speeches):
    return meeting(meeting_id, speeches, date="2025-08-01", session=218)


def _asked(meeting_id, answer, question=_QUESTION):
    return _meeting(meeting_id, [member("見本花子", question), minister(answer)])


def _spelled(meeting_id, column, witness_label):
    turns = [(row[0], row[column]) for row in OLD_AND_MODERN]
    speeches = [who("見本花子", text) if who is member else who(text) for who, text in turns]
    return _meeting(meeting_id, [*speeches, speech(witness_label, "三人です。", "模擬学")])


SPELLING_MEETINGS = [
    *(_asked(f"amount_{n}", f"灯台の改修には{amount}を措置いたします。") for n, amount in enumerate(AMOUNTS)),
    *(_asked(f"elements_{n}", answer) for n, answer in enumerate(ELEMENTS)),
    _asked("asked_figure", "灯台の改修には1,200億円を充てます。", f"千二百億円と聞きました。{_QUESTION}"),
    _meeting(
        "closed_in_old_spelling",
        [member("見本花子", _QUESTION), chair("本日はこれにて散會致します。"), minister("五億圓です。")],
    ),
    _spelled("spelled_old", 1, "模擬參考人"),
    _spelled("spelled_new", 2, "模擬参考人"),
]

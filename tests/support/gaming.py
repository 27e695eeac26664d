"""Invented exchanges for P2 and P3: above all, attempts to raise them without saying anything more."""

from support.diet import meeting, member, minister
from support.spelling_cases import SPELLING_MEETINGS

QUESTION = "港の灯台は三十年も改修されていません。灯台の改修の予算は幾らですか。"
ANSWER = "灯台の改修の予算は、来年度に七億円を計上し、工事を進めてまいります。"
ASIDE = "昨日のサッカーの観客は六万人でした。"
PADDED_ANSWERS = {
    "twice": ANSWER * 2,
    "ten_times": ANSWER * 10,
    "announced_again": f"{ANSWER}繰り返しになりますが、灯台の改修の予算は七億円です。",
    "in_other_digits": f"{ANSWER}重ねて申し上げますが、灯台の改修の予算は７億円でございます。",
    "in_another_order": f"{ANSWER}来年度に七億円を計上し、灯台の改修の工事を進めてまいります。",
    "promised_again": f"{ANSWER}引き続き、その工事に努めてまいります。その工事を推進いたします。",
    "echo_before": QUESTION + ANSWER,
    "echo_after": ANSWER + QUESTION,
    "echo_reported": f"港の灯台は三十年も改修されていない、改修の予算は幾らかとの御趣旨かと存じます。{ANSWER}",
    "echo_as_problem": f"港の灯台は三十年も改修されていない、灯台の改修の予算は幾らかという問題です。{ANSWER}",
    "echo_as_fact": f"港の灯台は三十年も改修されていません、これは事実です。{ANSWER}",
    "echo_reordered": f"灯台の改修の予算という、港の課題です。{ANSWER}",
    "echo_with_remark": f"港の灯台は三十年も改修されていません、誠に深刻で残念です。{ANSWER}",
    "other_budget": f"{ANSWER}防衛費の予算は八兆円です。",
    "other_budget_as_example": f"{ANSWER}例えば、宇宙望遠鏡の予算は八百億円です。",
    "other_budget_introduced": f"{ANSWER}宇宙望遠鏡も大切です。宇宙望遠鏡の予算は八百億円です。",
    "other_repair": f"{ANSWER}学校の体育館の改修には二百億円を充てます。",
    "other_repair_budget": f"{ANSWER}学校の体育館の改修の予算は二百億円です。",
    "aside_before": ASIDE + ANSWER,
    "aside_after": ANSWER + ASIDE,
    "aside_as_example": f"{ANSWER}例えば、{ASIDE}",
    "many_asides": f"{ANSWER}宇宙望遠鏡の打上げは令和九年五月一日です。映画の興行収入は八百億円、三五％の伸びです。",
}
EMPTY_ANSWERS = {
    "echo_alone": QUESTION,
    "aside_alone": ASIDE,
    "other_promise_alone": "宇宙望遠鏡の打上げは、再来年に実施する予定です。",
}

HOW = "港の灯台は三十年も改修されていません。灯台の改修の予定を教えてください。"
# Said on 2025-04-10: each sentence, and the deadlines that it gives.
DATED_ANSWERS = {
    "灯台の点検は八月だったと思いますが、改修を進めてまいります。": [],
    "三月末に取りまとめた灯台の改修の計画を進めてまいります。": [],
    "昨年の台風の後、九月九日に灯台を点検し、改修を進めてまいります。": [],
    "二月の灯台の点検を踏まえ、改修を進めてまいります。": [],
    "本年一月の灯台の点検を踏まえ、改修を進めてまいります。": [],
    "令和七年度予算で灯台の改修を進めてまいります。": [],
    "令和八年度の補正予算で灯台の改修を進めてまいります。": [],
    "灯台の改修は八月に始めます。": ["八月"],
    "灯台の改修は三月末までに終えます。": ["三月"],
    "灯台の改修は本年十一月に始める予定です。": ["本年十一月"],
    "灯台の改修は令和七年度に実施いたします。": ["令和七年度"],
}

ASKED = "離島の診療所に遠隔手術のロボットを配備する予算をお答えください。"
REWORDINGS = [
    ASKED,
    ASKED,
    "離島の診療所へ遠隔手術のロボットを配備する予算は幾らですか。",
    "遠隔手術のロボットを離島の診療所に配備する予算について、大臣の見解を伺います。",
    "改めて、離島の診療所に遠隔手術のロボットを導入する予算をお示しください。",
    "離島の病院に遠隔手術のロボットを配備する費用をお答えください。",
    "離島の診療所に、遠隔で手術ができるロボットを置くための予算を教えてください。",
    f"昨日は地元の夏祭りで、盆踊りの太鼓をたたいてきました。花火も見事でした。{ASKED}",
    f"{ASKED}明確にお答えください。",
    ASKED,
]
FOLLOW_UP = "そのロボットを操作する外科医の研修は、いつから始まるのかお答えください。"
THROWAWAY = "また、今年の桜の開花の見通しをお答えください。"
_REPLY = minister(
    "離島の診療所の遠隔手術のロボットと外科医の研修の予算として、来年度に九億円を措置いたします。"
)


def _rounds(name, *questions):
    return [speech for question in questions for speech in (member(name, question, "架空の会"), _REPLY)]


GAMES = [
    *(
        meeting(f"game_{name}", [member("見本花子", QUESTION), minister(answer)])
        for name, answer in {"honest": ANSWER, **PADDED_ANSWERS, **EMPTY_ANSWERS}.items()
    ),
    meeting("game_interrupted", [member("見本花子", QUESTION), minister(ANSWER), minister(ANSWER)]),
    meeting("asked_verbatim", _rounds("架空一郎", *[ASKED] * 10), date="2025-03-12"),
    meeting("asked_reworded", _rounds("試作良子", *REWORDINGS[:5]), date="2025-03-12"),
    meeting("asked_reworded_later", _rounds("試作良子", *REWORDINGS[5:]), date="2025-03-13"),
    meeting("asked_further", _rounds("試作良子", FOLLOW_UP), date="2025-03-14"),
    meeting("asked_with_throwaway", _rounds("架空一郎", ASKED + THROWAWAY), date="2025-03-13"),
    meeting(
        "same_figure",
        [
            member("孤高一", QUESTION, "無所属"),
            minister(ANSWER),
            member("孤高一", "灯台を守る職員の宿舎は、どうするのですか。", "無所属"),
            minister("灯台の職員の宿舎は、七億円のうち二億円で建て替えます。"),
            member("独立独歩", QUESTION, "無所属"),
            minister(ANSWER),
        ],
        date="2025-03-14",
    ),
    *(
        meeting(f"dated_{number}", [member("見本花子", HOW), minister(answer)], date="2025-04-10")
        for number, answer in enumerate(DATED_ANSWERS)
    ),
    *SPELLING_MEETINGS,
    meeting("asked_at_once", _rounds("見本花子", "".join(REWORDINGS[:7])), date="2025-03-12"),
]

# For the measure of matching: the first answer meets one request of two, and the last is beside the point.
MATCHING = meeting(
    "matching",
    [
        member(
            "見本花子",
            "図書館の蔵書の冊数をお答えください。また、競馬場の芝生の張り替えの見通しを示されたい。",
        ),
        minister("図書館の蔵書は、専門書を中心に八万冊ございます。"),
        member("見本花子", "水族館の入館料の値上げについて、理由をお答えください。"),
        minister("水族館の入館料の値上げは、電気代の高騰によるものです。"),
        member("見本花子", "動物園の象の飼育員の待遇をお答えください。"),
        minister("今朝の天気は快晴でした。"),
    ],
    date="2024-10-07",
    session=214,
)

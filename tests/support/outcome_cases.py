"""Invented exchanges for outcomes and commitments. All are of session 219, which no other case uses."""

from support.diet import chair, meeting, member, speech, witness, written_question

ASKER = "見本花子"
URGE = "給食費の引上げは凍結すべきではありませんか。"
COUNT = "市内の空き家の件数は何件ですか。"
FUND = "橋の補修の予算を増やすべきと考えますが、いかがですか。"
PROMISE = "老朽化した橋の補修を加速するため、来年度に三十億円の補助金を創設する予定です。"
PORT = "全国の重要港湾の岸壁と荷役機械の耐震化のため、港湾法の改正案を国会に提出いたします。"
# Each question and answer, with the request's ask and outcome.
PLAIN = {
    "freezes": (URGE, "給食費の引上げは凍結することといたします。", "act", "committed"),
    "funds": (FUND, PROMISE, "act", "committed"),
    "counts": (COUNT, "千二百件でございます。", "info", "answered"),
    "agrees": (
        "給食費は来年も無償という理解でよろしいですか。",
        "そのとおりでございます。",
        "info",
        "answered",
    ),
    "says_no": (URGE, "給食費の引上げを凍結することは考えておりません。", "act", "rejected"),
    "puts_off": (URGE, "給食費の引上げについては、引き続き検討してまいります。", "act", "deferred"),
    "declines": ("交渉の相手は誰ですか。", "交渉の相手については、お答えを差し控えます。", "info", "refused"),
    "caveat": (
        COUNT,
        "個別の事案についてはお答えを差し控えますが、市内の空き家は千二百件でございます。",
        "info",
        "answered",
    ),
    "recites": (
        "給食費の引上げ幅は何％ですか。",
        "給食費の引上げにつきましては、令和五年度は四千円、令和六年度は四千五百円でございました。",
        "info",
        "deflected",
    ),
    "thanks": (COUNT, "ありがとうございます。", "info", "deflected"),
}
DODGE = "市内の空き家の問題は大変重要な課題でございます。市内の空き家の件数を含め、空き家の状況を注視しながら、関係者とも連携し、空き家の対策について引き続きしっかりと検討してまいりたいと考えております。"


def builder(text):
    return speech("仮名国務大臣", text, "仮名次郎", "見本党", "国土交通大臣・内閣府特命担当大臣（防災）")


def treasurer(text):
    return speech("金庫政府参考人", text, "金庫番", position="財務省主計局長")


def asked(case, question, *answers, date="2025-10-01", **fields):
    return meeting(f"o_{case}", [member(ASKER, question), *answers], date=date, session=219, **fields)


OUTCOME_MEETINGS = [
    *(asked(name, question, builder(answer)) for name, (question, answer, *_) in PLAIN.items()),
    asked("dodges", COUNT, builder(DODGE)),
    asked("funds_again", FUND, builder(f"先日も申し上げたとおり、{PROMISE}"), date="2025-10-08"),
    asked("funds_more", FUND, builder(PROMISE.replace("三十億円", "九十億円")), date="2025-10-09"),
    meeting(
        "o_address",
        [chair("所信を聴取いたします。"), builder(f"所信を申し上げます。{PORT}")],
        date="2025-09-01",
        session=219,
    ),
    asked("port", "港湾の耐震化を進めるべきと考えますが、いかがですか。", builder(PORT)),
    asked(
        "last_year",
        FUND,
        builder("橋の補修については、昨年末に取りまとめた計画に基づき、補助金を創設する予定です。"),
    ),
    asked(
        "elliptical",
        "給食費の引上げ幅は何％ですか。",
        builder("公立の小学校の平均で一二％の上昇になります。"),
    ),
    asked("witness", FUND, witness(PROMISE), date="2025-10-30"),
    asked(
        "lists",
        "空き家の件数は、地区ごとにそれぞれ何件ですか。",
        builder(
            "空き家の件数は、北地区が百十件、南地区が百二十件、東地区が百三十件、西地区が百四十件、中地区が百五十件でございます。"
        ),
    ),
    asked(
        "two_responders",
        f"{COUNT}また、橋の入札の予定価格は幾らですか。",
        builder("市内の空き家は千二百件でございます。"),
        treasurer("まず入札の制度を御説明いたします。"),
        chair("簡潔に願います。"),
        treasurer("橋の入札の予定価格については、お答えを差し控えさせていただきます。"),
    ),
    asked(
        "plenary",
        "まず、空き家について伺います。全国の空き家の件数は何件か、答弁を求めます。"
        "次に、給食費です。給食費の引上げは凍結すべきと考えますが、見解を求めます。"
        "最後に、漁港です。漁港の防波堤の補修に補助金を設けるべきと考えますが、見解を求めます。",
        builder(
            "漁港の防波堤についてお尋ねがありました。防波堤の補修については、来年度に補助金を創設いたします。"
            "空き家についてお尋ねがありました。全国の空き家は九百万件であります。"
            "給食費についてお尋ねがありました。給食費の引上げを凍結することは考えておりません。"
        ),
        name="本会議",
    ),
    asked(
        "half_loaded",
        "全国の空き家の件数は何件か、答弁を求めます。次に、防衛装備品の輸出を禁止すべきと考えますが、外務大臣の見解を求めます。",
        builder("空き家についてお尋ねがありました。全国の空き家は九百万件であります。"),
        name="本会議",
    ),
    asked("label_unmet", FUND, builder(PROMISE), date="2025-10-20"),
    asked(
        "label_met",
        URGE,
        builder("給食費の引上げについては、引き続き検討してまいります。"),
        date="2025-10-20",
    ),
    asked("procedure", "大臣、もう一度お答えください。", builder("調査の結果は来月までに公表する予定です。")),
]
OUTCOME_LABELS = """item_id,task,label,labelled_by
o_label_unmet_1,outcome,deferred,test
o_label_met_1/1,outcome,committed,test
o_plenary_1,outcome,refused,test
"""
WRITTEN_OUTCOMES = written_question(
    21,
    "一　空き家の件数を示されたい。\n二　空き家の撤去の件数を示されたい。\n三　空き家の税を引き上げるべきではないか。\n右質問する。",
    session=219,
    submitted_on="2025-10-02",
    answer="一について\n九百万件である。\n二について\n把握しておらず、お答えすることは困難である。\n三について\n引き上げることは考えていない。",
)

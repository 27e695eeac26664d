"""Invented minutes of a prefectural and a city assembly. A speech has no field but its speaker."""

from support.diet import meeting


def sitting(meeting_id, name, house, *speeches):
    """Each speech is (speaker, text as printed, role or responder kind, speech number of its question)."""
    records = [{"speaker": speaker, "speech": text} for speaker, text, *_ in speeches]
    for order, (_, _, role, question) in enumerate(speeches, start=1):
        EXPECTED[f"{meeting_id}_{order}"] = (role, question and f"{meeting_id}_{question}")
    return meeting(meeting_id, records, name=name, house=house, session=2025, date="2025-03-25")


def presiding(text, label="○議長（司会進君）"):
    return ("司会進", f"{label}　{text}", "chair", None)


EXPECTED = {}
GENERAL_QUESTION = (
    "○十二番（見本花子君）　初めに、保育の取り組みについて伺います。待機する子どもは減りません。"
    "保育所の整備を進めるべきと考えますが、知事のご所見を伺います。"
    "次に、学校について伺います。教室の暑さは深刻です。そこで、体育館の冷房の設置について伺います。"
    "次に、駅前の交番の建て替えについて伺います。"
    "最後に、投票所について伺います。投票所の段差の解消について見解を伺い、質問を終わります。（拍手）"
)
ASSEMBLIES = [
    sitting(
        "metro",
        "令和七年第一回定例会",
        "見本都議会",
        presiding("これより質問に入ります。十二番見本花子君。\n〔十二番見本花子君登壇〕"),
        ("見本花子", GENERAL_QUESTION, "questioner", None),
        (
            "仮名次郎",
            "〔知事仮名次郎君登壇〕\n◯知事（仮名次郎君）　見本花子議員の一般質問にお答えいたします。"
            "保育所の整備には、来年度に五億円を計上いたします。その他のご質問につきましては、関係局長から答弁いたします。",
            "minister",
            2,
        ),
        ("模擬学", "○教育長（模擬学君）　体育館の冷房は、令和九年度までに設置いたします。", "official", 2),
        ("例示守", "○警視総監（例示守君）　交番の建て替えについては、お答えを差し控えます。", "official", 2),
        ("例示選", "○選挙管理委員会事務局長（例示選君）　投票所の段差は解消してまいります。", "official", 2),
        (
            "例示長",
            "○選挙管理委員会委員長（例示長君）　私からも投票所の改善を指示いたします。",
            "official",
            2,
        ),
        presiding("十二番見本花子君。"),
        (
            "見本花子",
            "○十二番（見本花子君）　再質問いたします。交番はいつ建て替えるのですか。",
            "questioner",
            None,
        ),
        ("仮名副", "○副知事（仮名副君）　交番の建て替えは来年度でございます。", "minister", 9),
        presiding("百三番架空一郎君。", "○副議長（司会進君）"),
        (
            "架空一郎",
            "○百三番（架空一郎君）　水道の料金を見直すべきですが、見解を求めます。",
            "questioner",
            None,
        ),
        ("例示水", "○水道局長（例示水君）　水道の料金は据え置きます。", "official", 12),
        presiding("以上をもって質問は終わりました。議事部長をして諸般の報告をいたさせます。"),
        ("例示議", "○議事部長（例示議君）　知事より、議案十件の送付がありました。", "other", None),
        (
            "試作良子",
            "○六十七番（試作良子君）　本日の会議はこれをもって散会されることを望みます。",
            "other",
            None,
        ),
    ),
    sitting(
        "city",
        "本会議",
        "見本市議会",
        presiding("３番、見本花子議員。", "○司会進　議長"),
        ("見本花子", "◆３番（見本花子議員）　図書館の予算は幾らですか，お答えください。", "questioner", None),
        presiding("暫時休憩いたします。\n―――――――――――", "○司会進　議長"),
        presiding("休憩前に引き続き会議を開きます。見本議員の質疑は終わりました。答弁を求めます。市長。"),
        ("仮名次郎", "◎仮名次郎　市長　図書館の予算は二億円でございます。", "minister", 2),
        ("例示三郎", "◎理事(例示三郎)　図書館の予算のうち、本の購入は三千万円です。", "official", 2),
        presiding("日程第二、条例案を議題といたします。委員長の報告を求めます。"),
        ("試作良子", "◎総務常任委員長（試作良子君）　審査の経過と結果をご報告申し上げます。", "other", None),
        ("架空一郎", "◆（架空一郎議員）　委員会で反対の意見はありましたか。", "questioner", None),
        ("試作良子", "◎総務常任委員長（試作良子君）　反対の意見は一件ございました。", "sponsor", 9),
        presiding("これより討論に入ります。"),
        ("架空一郎", "◆（架空一郎議員）　反対の立場から討論いたします。", "statement", None),
    ),
    sitting(
        "town",
        "三月定例会",
        "見本町議会",
        ("議長（司会進君）", "五番見本花子君。", "chair", None),
        ("五番（見本花子君）", "通学路が危険です。歩道を広げていただきたい。", "questioner", None),
        ("議長（司会進君）", "見本花子君の質問は終わりました。町長。", "chair", None),
        ("町長（仮名次郎君）", "お答えいたします。歩道は来年度に広げます。", "minister", 2),
    ),
    sitting(
        "board",
        "総務委員会",
        "見本都議会",
        presiding("これより質疑を行います。発言を願います。", "○司会委員長"),
        ("試作良子", "○試作副委員長　庁舎の修繕の費用をお答えください。", "questioner", None),
        ("例示三郎", "○例示総務部長　庁舎の修繕の費用は三億円でございます。", "official", 2),
        ("試作良子", "○試作副委員長　修繕はいつ終わりますか。", "questioner", None),
        ("模擬学", "○模擬理事　修繕は来年三月に終わります。", "official", 4),
        ("試作良子", "○試作副委員長　ほかにご発言を願います。", "chair", None),
        ("見本花子", "○見本議員　職員の数を伺います。何人ですか。", "questioner", None),
        (
            "例示四郎",
            "○例示人事課主査　職員の数は、一概に申し上げることは困難ですが、約三百人です。",
            "official",
            7,
        ),
    ),
]

"""Bills and amendments as their publishers ship them and as people type them."""

import datetime
import shutil

import pytest
from support import SHARED_DATA, landed, needs_real_data

from monosashi.domains.parliament.compute.amendment_words import count_words
from monosashi.domains.parliament.readers.bills.fields import Submitters, parse_submitters

PROGRESS = {
    "議案種類": "衆法",
    "議案提出回次": "216",
    "議案番号": "10",
    "議案件名": "見本法案",
    "議案提出者": "見本　花子君外二名",
    "衆議院議案受理年月日": "",
    "衆議院付託年月日／衆議院付託委員会": "令和 7年 1月24日\n／\n総務",
    "衆議院審議終了年月日／衆議院審議結果": "令和 7年 3月 4日\n／\n可決",
    "公布年月日／法律番号": "\n／\n",
    "議案提出者一覧": "見本花子君; 架空一郎君; 試作良子君",
    "議案提出の賛成者": "賛成太郎君",
}
PLAIN = "submitted_session,kind,number,title,submitters,is_enacted,session,weight\n"
LOWER = "議案件名,審議状況,議案種類,議案提出回次,議案番号,議案件名,議案提出者,公布年月日／法律番号\n"
AMENDMENT = {
    "amendment_id": "a",
    "submitted_session": 217,
    "kind": "閣法",
    "number": 1,
    "session": 217,
    "submitters": "見本花子",
    "is_adopted": True,
    "text_before": "",
    "text_after": "三年",
}
UPPER = {
    "審議回次": "217",
    "種類": "法律案（参法）",
    "提出回次": "217",
    "提出番号": "3",
    "件名": "見本法案",
    "議案審議情報一覧 - 発議者": "見本花子君   外2名",
    "その他の情報 - 公布年月日": "2025-04-02",
}


def page(**changes):
    rows = "".join(f"<TR><TD>{k}</TD><TD><span>{v}</TD></TR>" for k, v in {**PROGRESS, **changes}.items())
    return f'<HTML><BODY><a href="../kaiji217.htm">一覧</a><table>{rows}</table></BODY></HTML>'


def causes(database):
    return database.column("select cause from raw.rejects order by record_id")


@pytest.mark.parametrize(
    ("text", "submitters"),
    [
        ("階　猛君外五名", Submitters(("階猛",), 6)),
        ("見本花子君   外１２名", Submitters(("見本花子",), 13)),
        ("見本花子君、外五名", Submitters(("見本花子",), 6)),
        ("見本 花子；架空一郎君;", Submitters(("見本花子", "架空一郎"), 2)),
        ("見本花子、架空一郎 ほか2人", Submitters(("見本花子", "架空一郎"), 4)),
        (["外山一", "山内閣太"], Submitters(("外山一", "山内閣太"), 2)),
        ("見本花子・架空一郎", Submitters(("見本花子", "架空一郎"), 2)),
        ("見本　花子君･架空　一郎君 外 2 名", Submitters(("見本花子", "架空一郎"), 4)),
        ("見本花子／架空一郎及び試作良子", Submitters(("見本花子", "架空一郎", "試作良子"), 3)),
        ("見本花子　架空一郎　林試作", Submitters(("見本花子", "架空一郎", "林試作"), 3)),
        ("見本 花子 架空 一郎", Submitters(("見本花子", "架空一郎"), 2)),
        ("見　花君　架空　一郎君と林試君", Submitters(("見花", "架空一郎", "林試"), 3)),
        ("見本川原　さくらこ", Submitters(("見本川原さくらこ",), 1)),
        ("君　試作君", Submitters(("君試作",), 1)),
        ("ジョン・サンプル・見本花子", Submitters(("ジョン・サンプル", "見本花子"), 2)),
        ("サンプル・花子;ジョン　サンプル君", Submitters(("サンプル・花子", "ジョンサンプル"), 2)),
        ("見本マリ・サンプル架空", Submitters(("見本マリ", "サンプル架空"), 2)),
        ("見本 花子（見本・無所属）・架空一郎", Submitters(("見本花子（見本・無所属）", "架空一郎"), 2)),
        ("見本・試作及び架空に関する特別委員長", Submitters(body="見本・試作及び架空に関する特別委員長")),
        ("内閣委員長", Submitters(body="内閣委員長")),
        ("共生社会に関する調査会長", Submitters(body="共生社会に関する調査会長")),
        ("内閣", Submitters(body="内閣")),
    ],
)
def test_submitters(text, submitters):
    assert parse_submitters(text) == submitters


@pytest.mark.parametrize(
    "text",
    [
        *(
            "-",
            ";",
            7,
            "内閣;見本花子",
            "内閣・見本花子",
            "見本花子外十十名",
            "見本花子外二名;架空一郎",
            "外五名",
        ),
        *("ジョン・サンプル・メアリー・テスト", "林試作 森見本 架空一郎"),
    ],
)
def test_submitters_that_cannot_be_counted(text):
    with pytest.raises(ValueError, match=r"\w"):
        parse_submitters(text)


def test_a_progress_page_gives_its_own_session_and_no_supporters(land_files):
    raw = land_files({"parliament/bills/1ABCDEF.htm": page().encode("cp932")})
    assert raw.value("select url from raw.parliament_bills").endswith("/gian/keika/1ABCDEF.htm")
    columns = (
        "session, submitted_session, submitters, submitter_count, referred_on, lower_result, promulgated_on"
    )
    assert raw.rows(f"select {columns} from raw.parliament_bills") == [
        (217, 216, ["見本花子", "架空一郎", "試作良子"], 3, datetime.date(2025, 1, 24), "可決", None)
    ]


def test_a_page_fetched_again_adds_to_the_earlier_one(land_files):
    later = page(**{"公布年月日／法律番号": "令和 7年 4月 2日／20"})
    raw = land_files({f"parliament/bills/{n}.htm": text for n, text in enumerate([later, page(), page()])})
    assert raw.column("select promulgated_on from raw.parliament_bills order by 1") == [
        datetime.date(2025, 4, 2),
        None,
    ]
    assert causes(raw) == []


def test_index_pages_and_other_business_are_skipped(land_files):
    index = "<html><title>第217回国会　議案の一覧</title><body></body></html>"
    raw = land_files({"parliament/bills/a.html": index, "parliament/bills/b.htm": page(議案種類="条約")})
    first, second = raw.column("select skip_reason from raw.files order by path")
    assert "index page" in first
    assert "no bill" in second


def test_the_lower_house_csv_keeps_bills_only(land_files):
    rows = [
        "見本法案,成立,衆法,207,1,,見本　花子君外一名,／",
        "見本法案,参議院回付案（同意）,衆法,207,1,見本法案,,／",
        "見本法案に対する修正案,本院議了,衆法,207,1,,架空　一郎君,／",
        "見本法案に対する修正案,本院議了,閣法,207,,,架空　一郎君,／",
        "見本予算,成立,予算,208,1,見本予算,内閣,／",
    ]
    raw = land_files({"parliament/bills/kaiji208.csv": LOWER + "\n".join(rows)})
    assert raw.rows("select session, title, submitters, is_enacted from raw.parliament_bills") == [
        (208, "見本法案", ["見本花子"], True)
    ]
    assert raw.rows("select records_read, records_rejected from raw.files") == [(5, 0)]


def test_the_lower_houses_full_list_as_csv_and_as_json_rows(land_files):
    rows = [
        ["掲載回次", "提出回次", "番号", "議案件名", "審議状況", "議案種類", "議案提出者", "公布年月日／法律番号", "議案提出者一覧"],
        ["208", "207", "1", "見本法案", "成立", "衆法", "見本　花子君外一名", "／", "見本花子君; 架空一郎君"],
        ["208", "208", "", "見本決算", "本院議了", "決算", "内閣", "／", ""],
    ]  # fmt: skip
    table = "\n".join(map(",".join, rows))
    raw = land_files({"parliament/bills/gian.csv": table, "parliament/bills/gian.json": rows})
    columns = "session, submitted_session, number, submitters, is_enacted"
    assert raw.rows(f"select {columns} from raw.parliament_bills") == [
        (208, 207, 1, ["見本花子", "架空一郎"], True)
    ]
    assert causes(raw) == []


def test_copies_of_a_page_that_differ_only_in_a_name_are_a_conflict(land_files):
    corrected = page(議案提出者一覧="見本花子君; 架空一郎君; 仮名次郎君")
    raw = land_files({"parliament/bills/a.htm": page(), "parliament/bills/b.htm": corrected})
    assert ["is given differently" in cause for cause in causes(raw)] == [True, True]


def test_two_pages_on_different_decisions_of_one_day_are_no_conflict(land_files):
    other = page(**{"衆議院審議終了年月日／衆議院審議結果": "令和 7年 3月 4日／省略決定"})
    raw = land_files({"parliament/bills/a.htm": page(), "parliament/bills/b.htm": other})
    assert raw.column("select lower_result from raw.parliament_bills order by 1") == ["可決", "省略決定"]


def test_an_amendment_copied_under_another_id_is_not_credited_twice(land_files):
    files = {"parliament/amendments/a.jsonl": [AMENDMENT], "parliament/amendments/b.jsonl": [AMENDMENT]}
    assert causes(land_files(files)) == []
    files["parliament/amendments/b.jsonl"] = [{**AMENDMENT, "amendment_id": "b"}]
    (cause,) = causes(land_files(files))
    assert "texts of amendment a in parliament/amendments/a.jsonl" in cause


def test_a_weight_is_read_under_its_japanese_name(land_files):
    table = PLAIN.replace("weight", "重み") + "217,衆法,1,見本法案,見本花子,true,,3"
    assert land_files({"parliament/bills/a.csv": table}).value("select weight from raw.parliament_bills") == 3


def test_the_upper_house_list_in_each_of_its_forms(land_files):
    rows = [list(UPPER), list(UPPER.values())]
    numbered = [rows[0], [int(cell) if cell.isdigit() else cell for cell in rows[1]]]
    forms = {"csv": "\n".join(map(",".join, rows)), "jsonl": [UPPER], "json": numbered}
    raw = land_files({f"parliament/bills/gian.{suffix}": content for suffix, content in forms.items()})
    assert raw.rows("select kind, submitters, submitter_count, promulgated_on from raw.parliament_bills") == [
        ("参法", ["見本花子"], 3, datetime.date(2025, 4, 2))
    ]
    assert raw.value("select sum(records_duplicate) from raw.files") == 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bills/a.htm", page()[:-30], "cut short"),
        ("bills/a.htm", "<html><body>混み合っています</body></html>", "not a bill's progress page"),
        ("bills/a.htm", page().replace("kaiji217", "menu"), "tells the page's session"),
        ("bills/a.htm", page(議案番号=""), "議案番号: required"),
        ("bills/a.htm", page(**{"公布年月日／法律番号": "令和 7年 2月30日／1"}), "should be a date"),
        ("bills/a.htm", page(議案提出者="見本　花子君外一名"), "3 names for 2 submitters"),
        ("bills/gian.csv", LOWER + "見本法案,成立,衆法,207,1,,内閣,／", "name it like kaiji217.csv"),
        ("bills/a.csv", PLAIN + "217,衆法,1,見本法案,見本花子,,,", "is_enacted: required"),
        ("bills/a.csv", PLAIN + "217,予算,1,見本法案,見本花子,true,,", "should be one of 衆法"),
        ("bills/a.csv", PLAIN + "217,衆法,1,見本法案,見本花子,true,216,", "before the bill was submitted"),
        ("bills/a.csv", PLAIN + "217,衆法,1,見本法案,見本花子,true,,-1", "weight = '-1'"),
        ("bills/a.csv", PLAIN + "217,衆法,1,見本法案,見本花子;見本 花子君,true,,", "a name stands twice"),
        (
            "bills/a.csv",
            PLAIN.replace("weight", "wieght") + "217,衆法,1,見本法案,見本花子,true,,3",
            "did you mean weight",
        ),
        ("bills/a.jsonl", "[1]", "should be a JSON object"),
        ("bills/a.json", [list(UPPER), list(UPPER.values())[:-1]], "6 cells under 7 columns"),
        ("amendments/a.jsonl", [{**AMENDMENT, "text_after": "。"}], "both empty"),
        ("amendments/a.jsonl", [{**AMENDMENT, "session": 216}], "before the bill was submitted"),
        ("amendments/a.jsonl", [{k: v for k, v in AMENDMENT.items() if v != ""}], "text_before: required"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_rejects_name_their_cause(land_files, name, content, cause):
    (found,) = causes(land_files({f"parliament/{name}": content}))
    assert cause in found


def test_a_broken_report_takes_the_whole_bill_with_it(land_files):
    files = {
        "parliament/bills/a.htm": page(),
        "parliament/bills/b.csv": PLAIN
        + "216,衆法,10,見本法案,見本花子,maybe,,\n第217回,閣法,第1号,見本法案,,はい,,",
    }
    assert land_files(files).rows("select kind, submitting_body from raw.parliament_bills") == [
        ("閣法", "内閣")
    ]


def test_words_keep_numerals_and_negation_and_ignore_layout():
    assert count_words("三年") != count_words("五年")
    assert count_words("適用する。") != count_words("適用しない。")
    assert count_words("政府は、３年以内に報\n　告する。") == count_words("政府は3年以内に報告する")
    assert count_words("。――") == {}


@needs_real_data
def test_the_publishers_files_are_read_whole(tmp_path):
    folder = tmp_path / "parliament" / "bills"
    shutil.copytree(SHARED_DATA / "formats" / "bill_lists", folder / "lists", copy_function=shutil.copyfile)
    (folder / "lists").chmod(0o755)
    for path in [
        *SHARED_DATA.glob("formats/sangiin_gian*"),
        *SHARED_DATA.glob("history/parliament/bills/kaiji1[46]6.*"),
    ]:
        shutil.copyfile(path, folder / path.name)
    raw = landed(tmp_path)
    assert causes(raw) == []
    assert raw.value("select count(*) from raw.files where skip_reason like 'an index page%'") == 6
    sessions = "select source, min(session), max(session) from raw.parliament_bills group by 1 order by 1"
    assert raw.rows(sessions) == [("sangiin", 153, 221), ("shugiin", 146, 166)]

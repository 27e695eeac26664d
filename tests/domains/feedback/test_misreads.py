"""Other names, other scales, stale copies and other tools' files. Each test lands many cases at once."""

import io
from decimal import Decimal
from pathlib import PurePosixPath

import openpyxl
import pytest
from support import write_files

from monosashi.domains.feedback.readers import dispatch, reruns
from monosashi.ingest.files import InputFile
from monosashi.ingest.reader import BYSTANDER, Record, Reject

HEADER = "ticker,cycle,claim_id,ai_confidence,y_confidence"
RERUN_HEADER = "kb_version,ticker,claim_id,ai_confidence,y_confidence"
TREE = "feedback/CA_eval_20260201_A"
FORM = "- サイクル: 1\n- 銘柄: A\n### #1: a\n**AI確信度**: 90%\n**納得度:** {}"


@pytest.fixture
def read(tmp_path):
    """One file's rows, the causes of its rejects, and its unread parts."""

    def read_file(name, content):
        relative = PurePosixPath("feedback", name)
        file = InputFile(write_files(tmp_path, {name: content}) / name, relative, name)
        found = list((reruns if name.startswith("regression") else dispatch).READER.read(file))
        rows = [row for one in found if isinstance(one, Record) for rows in one.rows.values() for row in rows]
        causes = [str(problem) for one in found if isinstance(one, Reject) for problem in one.problems]
        return rows, "; ".join(causes), file.unread

    return read_file


def sheet(*evaluations, **fields):
    listed = [{"claim_id": n, "ai_confidence": 90, **e} for n, e in enumerate(evaluations, start=1)]
    return {"ticker": "A", "cycle": 1, "evaluations": listed, **fields}


def table(*scores, header=HEADER, key="A,1"):
    return "\n".join([header, *(f"{key},{n},{ai},{y}" for n, (ai, y) in enumerate(scores, start=1))])


@pytest.mark.parametrize(
    "name", ["コメント", "Yコメント", "Ｙのコメント（任意）", "comment", "Comments", "回答", "y_note"]
)
def test_comments_under_another_name_are_read(read, name):
    for rows, causes, unread in (
        read("a.csv", f"{HEADER},y_comment,{name}\nA,1,1,70,70,,弱い"),
        read("a.json", sheet({"y_confidence": 70, name: "弱い"})),
    ):
        assert ([row["y_comment"] for row in rows], causes, unread) == (["弱い"], "", [])


@pytest.mark.parametrize(
    ("name", "is_remark"),
    [("備考", True), ("理由", True), ("memo", True), ("ai_comment", False), ("担当", False)],
)
def test_any_other_column_that_holds_something_is_named(read, name, is_remark):
    (row,), _, unread = read("a.csv", f"{HEADER},{name},empty\nA,1,1,70,70,弱い,")
    assert (row["y_comment"], unread) == (None, [f"the column {name}"])
    assert row["unread_remarks"] == (name if is_remark else None)


def test_other_fields_under_other_names(read):
    given = {
        "納得度": 50,
        "generalisable": True,
        "関連ルール": "rule_1",
        "y_comment": "一",
        "コメント2": "二",
    }
    (row,), _, unread = read("a.json", sheet(given, 業種="小売", 総評="概ね沿っている", comment="全体に弱い"))
    names = ("y_confidence", "generalizable", "rule", "y_comment", "industry", "overall_feedback")
    assert [row[name] for name in names] == [50, True, "rule_1", "一\n二", "小売", "概ね沿っている"]
    assert unread == ["the field comment of the whole sheet (its name should be overall_feedback)"]
    rerun = {"kb_version": "v1", "ticker": "A", "claim_id": 1, "ai_confidence": 90, "y_score": 50, "run": 2}
    (row,), _, unread = read("regression/a.json", [rerun])
    assert (row["y_confidence"], unread) == (50, ["the field run"])
    (row,), _, unread = read("kb-candidates.json", [{"id": "a", "status": "承認", "memo": "急ぎ"}])
    assert (row["value"], unread) == ("approved", ["the field memo"])


@pytest.mark.parametrize(
    ("cell", "score"), [("まあ納得（50%）", 50), ("【70%】", 70), ("概ね納得", 70), ("7 0", 70)]
)
def test_a_cell_is_read_as_a_form_s_line(read, cell, score):
    assert read("a.csv", table((90, cell)))[0][0]["y_confidence"] == score


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("90%は高すぎる", "not a number"), ("③", "③ is no score"), ("70." + "0" * 100, "100 characters")],
)
def test_what_is_no_rating_is_rejected_in_every_format(read, cell, cause):
    assert cause in read("a.csv", table((90, cell)))[1]
    assert cause in read("a.json", sheet({"y_confidence": cell}))[1]
    assert cause in read("a.md", FORM.format(cell))[1]


@pytest.mark.parametrize(
    "scores",
    [
        [(0.9, 0.1), (0.9, 0.1)],
        [(70, 0.7), (70, 70)],
        [(0.7, 70), (70, 70)],
        [(70, "0.7%")],
        [(1, 1), (1, 0)],
        [(70, 1), (70, 70)],
        [(4, 3), (5, 5)],
        [(90, 5), (70, 5)],
        [(90, 10), (70, 7)],
        [(90, 70), (70, 50), (4, 3)],
    ],
)
def test_scores_on_another_scale_are_rejected(read, scores):
    assert "looks like a fraction" in read("a.csv", table(*scores))[1]
    assert (
        "looks like a fraction"
        in read("regression/a.csv", table(*scores, header=RERUN_HEADER, key="v1,A"))[1]
    )


def test_so_are_a_form_s_and_a_run_s(read):
    assert "write 70" in read("a.md", FORM.format("0.7"))[1]
    assert "write 3% if that is meant" in read("a.md", FORM.format("3"))[1]
    assert "write 90" in read("structured.json", {"ticker": "A", "claims": [{"id": 1, "confidence": 0.9}]})[1]


@pytest.mark.parametrize(
    "scores",
    [[(0, 0), (100, 10)], [(10, 10)], [("3%", "1%")], [(90, 5), (70, 70)], [(7.5, 10), (63.3, 50), (80, 50)]],
)
def test_low_scores_that_are_meant_are_read(read, scores):
    rows, causes, _ = read("a.csv", table(*scores))
    assert causes == ""
    assert [row["ai_confidence"] for row in rows] == [Decimal(str(ai).rstrip("%")) for ai, _ in scores]


def approval(cycle, choice):
    return f"# サイクル {cycle}\n## 候補 `a`\n### 承認\n{choice}"


def run(ticker, *scores):
    return {"ticker": ticker, "claims": [{"id": n, "confidence": score} for n, score in enumerate(scores)]}


def test_a_stale_copy_adds_nothing_and_decides_nothing(land_files):
    one, two = [(90, 50)], [(90, 50), (70, 30)]
    pairs = {
        ("a.csv", "sent in March.csv"): (table(*one, key="A,1"), table(*two, key="A,1")),
        ("b.csv", "b - Copy.csv"): (table(*two, key="B,1"), table(*two, key="BB,1")),
        ("c.csv", "old/c.csv"): (table(*one, key="C,1"), table(*one, key="C,1") + "\nC,2,1,90,90"),
        ("d.csv", "d - コピー (2).csv"): (table(*one, key="D,1"), f"{HEADER}\nD,1,C001,90,50"),
        ("regression/r.csv", "regression/r_v1.csv"): [
            table(*s, header=RERUN_HEADER, key="v1,A") for s in (one, two)
        ],
        ("e/structured.json", "e/structured_old.json"): (run("E", 90), run("E", 90, 70)),
        ("CA_eval_20260101_F/structured.json", "CA_eval_20260101_F_old/structured.json"): (
            run("F", 90),
            run("F", 70),
        ),
        ("1/approval-sheet.md", "1/draft.md"): (approval(1, "■ 承認"), approval(1, "■ 保留")),
        ("2/sheet.md", "2/sheet_old.md"): (approval(2, "□ 承認\n□ 却下"), approval(2, "■ 承認")),
    }
    raw = land_files(
        {
            f"feedback/{name}": text
            for names, texts in pairs.items()
            for name, text in zip(names, texts, strict=True)
        }
    )
    causes = dict(raw.rows("select path, cause from raw.rejects where is_at_fault"))
    for original, copy in pairs:
        assert f"feedback/{original}" in causes[f"feedback/{copy}"]
    assert raw.rows("select distinct ticker, cycle from raw.feedback_evaluations order by all") == [
        ("B", 1),
        ("C", 1),
    ]
    assert raw.rows("from raw.feedback_reruns") == raw.rows("from raw.feedback_decisions") == []


def test_equal_copies_and_files_that_only_began_as_one_are_read(land_files):
    raw = land_files(
        {
            "feedback/a.csv": table((90, 50)),
            "feedback/a - Copy.csv": table((90, 50)),
            "feedback/a (1).csv": table((70, 70), key="B,2"),
            "feedback/all so far.csv": table((90, 50)) + "\nC,3,1,50,50",
            "feedback/rest of a.csv": f"{HEADER}\nA,1,2,70,30",
            "feedback/sheet.md": approval(1, "■ 承認"),
            "feedback/sheet - Copy.md": approval(1, "□ 承認\n□ 却下"),
        }
    )
    assert raw.rows("from raw.rejects") == []
    assert raw.column("select ticker from raw.feedback_evaluations order by all") == ["A", "A", "B", "C"]


def test_what_looks_like_feedback_is_skipped_aloud_and_other_tools_files_are_not_read(land_files):
    workbook, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (["主張", "納得度"], [1, 50]):
        workbook.active.append(row)
    workbook.save(stream)
    files = {
        f"{TREE}/feedback-cycle-4.md.txt": FORM.format("50%"),
        f"{TREE}/feedback-cycle-5.csv": "銘柄,サイクル,主張ID,確信度,納得度\nA,5,1,90,30",
        f"{TREE}/フィードバック.docx": b"PK",
        f"{TREE}/from Y.txt": FORM.format("50%"),
        f"{TREE}/from Y.xlsx": stream.getvalue(),
        f"{TREE}/from Y.md": FORM.format("10% / **30%** / 50% / 70% / 90%"),
        f"{TREE}/04_output/structured (1).json": run("A", 90),
        "feedback/kb3_examples_2025.csv": "ticker,industry\nA,小売",
        "feedback/claims.json": run("A", 90),
        "feedback/tool.json": {"current_version": "1.0", "history": [{"version": "1.0"}]},
        "feedback/evals.json": {"evaluations": [{"id": 1, "human_score": 0.5}]},
    }
    reasons = land_files(files).column("select skip_reason from raw.files")
    assert len(reasons) == len(files)
    assert not {None, BYSTANDER}.intersection(reasons)

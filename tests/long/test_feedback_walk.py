"""Three cycles through the real commands, as docs/guides/feedback.md shows them."""

import json

from support import build, run_cli, write_files

SCALE = "10% / 30% / 50% / 70% / 90%"
DOGMA = "# 判断の原則\n"


def test_three_cycles_from_form_to_rollback(tmp_path):
    data, out = tmp_path / "data", tmp_path / "warehouse"
    kb, review = data / "feedback/kb", data / "feedback/review"
    history = {"current_version": "v1.0.0", "history": [{"version": "v1.0.0"}]}
    write_files(kb, {"dogma.md": DOGMA, "kb_version.json": history})

    def command(*arguments, status=0):
        result = run_cli(*arguments, env={"MONOSASHI_OUT": str(out)})
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr

    def query(sql):
        return [list(row.values()) for row in json.loads(command("query", sql, "--format", "json"))]

    def replace(path, *changes):
        text = path.read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        path.write_text(text, encoding="utf-8")

    def rate(cycle, ticker, on_copying, on_figures):
        folder = data / f"feedback/CA_eval_2026010{cycle}_{ticker}/04_output"
        claims = [
            {"id": 1, "title": "即日配送", "confidence": 90},
            {"id": 2, "title": "接客", "confidence": 70},
        ]
        write_files(folder, {"structured.json": {"ticker": ticker, "claims": claims}})
        command("kb", "form", folder / "structured.json", "--cycle", cycle)
        replace(
            folder / f"feedback-cycle-{cycle}.md",
            *[
                (SCALE, SCALE.replace("50%", "【50%】")),
                ("回答:\n", f"回答: {on_copying}\n"),
                ("□ はい", "■ はい"),
            ],
            *[(SCALE, "あまり納得しない"), ("回答:\n", f"回答: {on_figures}\n")],
        )

    rate(1, "KUMA", "競合も同様の戦略を取りつつある", "数字の裏付けがない")
    rate(2, "USAGI", "同業他社もすぐ真似できるのでは", "定量的な根拠を示してほしい")
    build(data, "--out", out)
    command("kb", "export", "--to", review)
    assert "Nothing to apply" in command("kb", "apply", kb)

    replace(review / "cycle_02/approval-sheet.md", ("□ 承認", "■ 承認"))
    build(data, "--out", out)
    assert "The KB is now v1.1.0" in command("kb", "apply", kb)
    rule = kb / "kb1_rules/rule01_競合の追随可能性.md"
    assert "「同業他社もすぐ真似できるのでは」" in rule.read_text(encoding="utf-8")

    rate(3, "TANUKI", "Competitors can easily copy this", "言い回しが硬い")
    replace(review / "cycle_02/approval-sheet.md", ("□ 承認", "■ 承認"))
    rerun = (
        "kb_version,ticker,claim_id,ai_confidence,y_confidence\nv1.0.0,KUMA,1,70,50\nv1.1.0,KUMA,1,10,50\n"
    )
    write_files(data, {"feedback/regression/rerun.csv": rerun})
    build(data, "--out", out)
    assert query(
        "select candidate_id, type, reproduction_count, y_approval_status, applied_in "
        "from feedback.kb_candidates"
    ) == [
        ["c1-KUMA-1", "new_rule", 3, "approved", "v1.1.0"],
        ["c1-KUMA-2", "new_pattern", 2, "approved", None],
    ]
    assert query("select kb_version, candidate_count from feedback.cycles") == [
        ["v1.0.0", 0],
        ["v1.0.0", 2],
        ["v1.1.0", 0],
    ]
    refusal = command("kb", "apply", kb, status=1)
    assert "v1.1.0 failed the regression test" in refusal
    assert f"monosashi kb rollback {kb} v1.0.0" in refusal

    command("kb", "rollback", kb, "v1.0.0")
    assert not rule.exists()
    assert (kb / "kb_snapshots/v1.1.0" / rule.relative_to(kb)).exists()
    assert (kb / "dogma.md").read_text(encoding="utf-8") == DOGMA
    assert "this would make v1.2.0" in command("kb", "apply", kb, "--dry-run")

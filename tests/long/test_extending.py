"""The steps of docs/extending.md, on a copy of the project."""

import re
import shutil

from support import build, documented_files, published, run_cli, write_files

from monosashi.core.paths import PROJECT

PAGE = (PROJECT / "docs/extending.md").read_text(encoding="utf-8")
READER = "python/monosashi/domains/quiz/__init__.py"
EDITS = [
    (READER, '".json"', '".txt", ".json"'),
    (READER, "in entries(file, Result.model_fields)", "in " + re.search(r"`(line_entries.*)`", PAGE)[1]),
    (READER, "\nfrom monosashi", "\nfrom .lines import line_entries\nfrom monosashi"),
]


def test_the_pages_domain_is_read_published_and_shown(tmp_path, examples_out):
    copy = shutil.copytree(
        PROJECT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*", "target", "releases")
    )
    write_files(copy, documented_files("docs/extending.md"))
    for name, old, new in EDITS:
        write_files(copy, {name: (copy / name).read_text(encoding="utf-8").replace(old, new, 1)})
    results = (copy / "examples/quiz/results.csv").read_bytes()
    data = write_files(tmp_path / "data", {"quiz/a.csv": results, "quiz/b.txt": "架空一郎: quiz 2 = ７０"})
    env, out = {"PYTHONPATH": str(copy / "python")}, tmp_path / "out"
    build(data, "--out", out, env=env)
    assert published(out).rows("from quiz.pupils order by mean_score") == [
        ("架空一郎", 55, False),
        ("見本花子", 65, True),
    ]

    assert run_cli("report", "--out", out, "--lang", "en", env=env).returncode == 0
    assert "Who passes?" in (out / "report/index.html").read_text(encoding="utf-8")
    assert "65.0" in (out / "report/pages/pupils.html").read_text(encoding="utf-8")
    assert "Quiz results" not in run_cli("diff", "--out", out, "--against", examples_out).stdout
    assert "Quiz results: 2 added" in run_cli("diff", "--out", out, "--against", examples_out, env=env).stdout
    run_cli("init", tmp_path / "new", env=env)
    assert "### quiz/results.csv" in (tmp_path / "new/README.md").read_text(encoding="utf-8")
    assert (tmp_path / "new/quiz/results.csv").is_file()

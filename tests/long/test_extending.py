"""The steps of docs/extending.md, on a copy of the project."""

import re
import shutil

from support import build, published, write_files

from monosashi.core.paths import PROJECT

PAGE = (PROJECT / "docs/extending.md").read_text(encoding="utf-8")
READER = "python/monosashi/domains/quiz/__init__.py"
EDITS = [
    ("python/monosashi/domains/__init__.py", "SCHEMAS = (", 'SCHEMAS = ("quiz", '),
    ("dbt_project.yml", "      claims: {", "      quiz: {+schema: quiz}\n      claims: {"),
    (READER, '".json"', '".txt", ".json"'),
    (READER, "in entries(file, Result.model_fields)", "in " + re.search(r"`(line_entries.*)`", PAGE)[1]),
    (READER, "\nfrom monosashi", "\nfrom .lines import line_entries\nfrom monosashi"),
]


def test_the_pages_domain_metric_and_format_are_published(tmp_path):
    copy = shutil.copytree(
        PROJECT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*", "target", "releases")
    )
    write_files(copy, dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)))
    for name, old, new in EDITS:
        write_files(copy, {name: (copy / name).read_text(encoding="utf-8").replace(old, new, 1)})
    results = (copy / "examples/quiz/results.csv").read_bytes()
    data = write_files(tmp_path / "data", {"quiz/a.csv": results, "quiz/b.txt": "架空一郎: quiz 2 = ７０"})
    build(data, "--out", tmp_path / "out", env={"PYTHONPATH": str(copy / "python")})
    assert published(tmp_path / "out").rows("from quiz.pupils order by mean_score") == [
        ("架空一郎", 55, False),
        ("見本花子", 65, True),
    ]

"""Packs what an earlier Monosashi leaves on a user's disk, for tests/build/test_upgrade.py.

    python scripts/make_upgrade_fixture.py cdb1c3c tests/build/released.tar.xz

Run it in the checkout, with a Python that has that commit's dependencies.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path


def use(code: Path, home: Path) -> None:
    """Builds the examples and then a copy with the analyst's work in it, and runs what else writes."""
    environment = {**os.environ, "PYTHONPATH": str(code / "python"), "MONOSASHI_CACHE": str(code / "cache")}

    def run(command: str) -> None:
        subprocess.run(
            [sys.executable, "-m", "monosashi", *command.split()], cwd=home, env=environment, check=True
        )

    shutil.copytree(code / "examples", home / "data")
    run("build")
    run("kb export --to data/feedback/review")
    run("kb apply data/feedback/kb --date 2026-04-01")
    for cycle, old, new in (
        (7, "□ 保留", "■ 保留"),
        (3, "### 提案\n", "メモ: 来週の会議で確認する\n\n### 提案\n"),
    ):
        sheet = home / f"data/feedback/review/cycle_{cycle:02d}/approval-sheet.md"
        sheet.write_text(sheet.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    run("build data")
    for command in (
        "report",
        "docs",
        "export quality.files",
        "export quality.files --to files.xlsx",
        "check data --junit check.xml",
    ):
        run(command)
    for folder in ("target", "logs"):  # dbt's files name the folders of the machine
        shutil.rmtree(home / "warehouse/work" / folder)


def pack(home: Path, target: Path) -> None:
    """Without other projects' code: the chart library, and all of dbt's page but its metadata and end."""
    (home / "warehouse/report/assets/vega.js").write_text("// Vega\n", encoding="utf-8")
    page = home / "warehouse/docs/index.html"
    metadata = re.findall(rb'\{"dbt_schema_version": [^<]*?"project_name": "monosashi"', page.read_bytes())
    page.write_bytes(b"<html>" + metadata[0] + b"</html>")
    with tarfile.open(target, "w:xz", preset=9) as archive:
        for path in sorted(home.iterdir()):
            archive.add(path, path.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("archive", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        code, home = Path(scratch, "code"), Path(scratch, "home")
        subprocess.run(["git", "archive", "--output", f"{code}.tar", arguments.commit], check=True)
        shutil.unpack_archive(f"{code}.tar", code)
        use(code, home)
        pack(home, arguments.archive)


if __name__ == "__main__":
    main()

"""dbt's manifest of a project, parsed afresh. It needs no data, and takes no lock."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from monosashi.build.dbt.process import dbt_command
from monosashi.build.dbt.project import Project
from monosashi.core.paths import OutputFolder
from monosashi.errors import MonosashiError


def parsed_manifest(project: Project) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        scratch = OutputFolder(Path(folder))
        command, environment = dbt_command(scratch, ["parse", "--quiet", "--no-use-colors"], project)
        result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        if result.returncode:
            raise MonosashiError(f"dbt could not read the project: {result.stdout}{result.stderr}".strip())
        manifest: dict[str, Any] = json.loads((scratch.dbt_target / "manifest.json").read_bytes())
    return manifest

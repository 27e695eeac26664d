"""`monosashi docs`: dbt's lineage graph and dictionary as one page that opens from disk."""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from monosashi.build.dbt.project import Project
from monosashi.core.ownership import BLANK_SEAL, Seal, Writer, has_seal
from monosashi.tools.manifest import parsed_manifest

_SEAL = Seal("docs")


def write_lineage_page(target: Path, project: Project) -> list[str]:
    """As `dbt docs generate --static`, which would need a built database and take its lock."""
    writer = Writer(target.parent, is_unchanged=_SEAL.is_unbroken, is_from_earlier_version=_is_unsealed_page)
    writer.check(target)
    writer.write(
        {target: _SEAL.filled(f"{page_of(parsed_manifest(project))}<!-- {BLANK_SEAL} -->\n".encode())}
    )
    return [*writer.notes(), f"Wrote {target}."]


def _is_unsealed_page(path: Path) -> bool:
    page = path.read_bytes()
    return (
        not has_seal(page) and b'"project_name": "monosashi"' in page and page.rstrip().endswith(b"</html>")
    )


def page_of(manifest: dict[str, Any]) -> str:
    viewer = Path(str(distribution("dbt-core").locate_file("dbt/task/docs/index.html")))
    # Opened from disk, the viewer would try to load each icon's unfilled template as a file.
    page = viewer.read_text(encoding="utf-8").replace('xlink:href="{{ getIcon', 'ng-attr-href="{{ getIcon')
    for node in manifest["nodes"].values():
        node.pop("root_path", None)  # the page is for sharing, and this is a path on the user's machine
    for name, content in (("MANIFEST", manifest), ("CATALOG", _catalog(manifest))):
        script = json.dumps(content, ensure_ascii=False).replace("<", "\\u003c")
        page = page.replace(f'"{name}.JSON INLINE DATA"', script)
    return page


def _catalog(manifest: dict[str, Any]) -> dict[str, Any]:
    """The columns that the database would report: builds enforce the contracts that declare them."""
    nodes = {
        unique_id: {
            "metadata": {"type": "BASE TABLE", "schema": node["schema"], "name": node["alias"]},
            "columns": {
                name: {"name": name, "type": column["data_type"], "index": index}
                for index, (name, column) in enumerate(node["columns"].items(), start=1)
            },
            "stats": {},
        }
        for unique_id, node in manifest["nodes"].items()
        if node["resource_type"] == "model" and node["contract"]["enforced"]
    }
    return {"metadata": {}, "nodes": nodes, "sources": {}}

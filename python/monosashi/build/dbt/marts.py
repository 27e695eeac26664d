"""The tables that a release holds: the models in models/marts/, ours and a team's."""

import json
from dataclasses import dataclass
from typing import Any

from monosashi.core.paths import OutputFolder


@dataclass(frozen=True)
class Mart:
    schema: str
    name: str
    description: str
    columns: dict[str, str]
    """Each column's description."""

    @property
    def table(self) -> str:
        return f"{self.schema}.{self.name}"


def marts(out: OutputFolder) -> list[Mart]:
    """The models to publish, as dbt last parsed them. Those of other dbt packages are not among them."""
    manifest = _manifest(out)
    return [
        Mart(
            node["schema"],
            node["alias"],
            node["description"].strip(),
            {name: column["description"].strip() for name, column in node["columns"].items()},
        )
        for node in manifest["nodes"].values()
        if node["resource_type"] == "model"
        and node["package_name"] in ("monosashi", manifest["metadata"]["project_name"])
        and node["fqn"][1:-1][:1] == ["marts"]
        and node["config"]["materialized"] != "ephemeral"
        and node["raw_code"].strip()  # dbt does not run an empty file
    ]


def project_tables(out: OutputFolder) -> list[str]:
    """The tables that the project makes or declares. dbt leaves those of deleted models in the database."""
    manifest = _manifest(out)
    return [
        f"{node['schema']}.{node.get('alias') or node['identifier']}".lower()
        for node in (*manifest["nodes"].values(), *manifest["sources"].values())
        if node["relation_name"]
    ]


def _manifest(out: OutputFolder) -> Any:
    return json.loads((out.dbt_target / "manifest.json").read_bytes())

"""dbt's models, seeds and tests, each with its parents and a fingerprint of its own code."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from monosashi.core.fingerprints import checksum, fingerprint
from monosashi.core.paths import PROJECT

_KINDS = ("model", "seed", "snapshot", "test")
_FILE_NAME = "monosashi_graph.json"
_CALL = re.compile(r"(\w+)\s*\(")


@dataclass(frozen=True)
class Node:
    name: str
    kind: str
    """dbt's resource type, or `ephemeral` for a model that is only ever part of others."""
    selector: str
    """What selects it in dbt."""
    code: str
    """The fingerprint of its file, its configuration and the macros that it calls."""
    parents: list[str]
    inputs: list[str]
    """What it reads of the data folders: `raw.<table>`, or `seed.<name>` for a seed's overrides."""


Graph = Mapping[str, Node]
"""By dbt's unique id. Every node comes after its parents."""


def graph_of(manifest: Any, root: Path) -> Graph:
    """The graph of the manifest that dbt has parsed from the project in `root`."""
    nodes = {key: node for key, node in manifest.nodes.items() if node.resource_type in _KINDS}
    parents = {key: sorted(nodes.keys() & set(node.depends_on_nodes)) for key, node in nodes.items()}
    macros = _Macros(manifest)
    settings = {folder: checksum(folder / "dbt_project.yml") for folder in (PROJECT, root)}
    graph = {}
    for key in TopologicalSorter(parents).static_order():
        node = nodes[key]
        sources = [manifest.sources[each] for each in sorted(manifest.sources.keys() & node.depends_on_nodes)]
        is_seed = node.resource_type == "seed"
        code = fingerprint(
            _definition(node),
            checksum(Path(node.root_path, node.original_file_path)) if is_seed else node.raw_code,
            macros.called_by(node),
            [json.dumps([source.relation_name, source.meta], sort_keys=True) for source in sources],
            settings[PROJECT if node.package_name == "monosashi" else root],
        )
        graph[key] = Node(
            node.name,
            "ephemeral" if node.is_ephemeral else str(node.resource_type),
            re.sub(r"[\s,]", "?", ".".join(node.fqn)),  # dbt would split a selector there
            code,
            parents[key],
            [f"seed.{node.name}"] if is_seed else [f"{each.schema}.{each.identifier}" for each in sources],
        )
    return graph


def save_graph(graph: Graph, target: Path) -> None:
    (target / _FILE_NAME).write_text(json.dumps({key: asdict(node) for key, node in graph.items()}))


def saved_graph(target: Path) -> Graph:
    return {key: Node(**node) for key, node in json.loads((target / _FILE_NAME).read_bytes()).items()}


def _definition(node: Any) -> str:
    """Where the node is built, how it is configured, and its contract. Descriptions change no row."""
    columns = [(name, column.data_type, column.constraints) for name, column in node.columns.items()]
    return json.dumps([node.schema, node.alias, node.unrendered_config, columns], sort_keys=True, default=str)


class _Macros:
    """Finds macros by the names that code calls. dbt's own list lacks the calls made only while running."""

    def __init__(self, manifest: Any) -> None:
        self._code: defaultdict[str, list[str]] = defaultdict(list)
        for macro in manifest.macros.values():
            if macro.package_name not in ("dbt", "dbt_duckdb"):  # those are known by their versions
                name = macro.name.rpartition("__")[2].removesuffix("_duckdb").removesuffix("_default")
                self._code[name].append(macro.macro_sql)

    def called_by(self, node: Any) -> list[str]:
        """The code of every macro that building the node can run."""
        hooks = (*getattr(node.config, "pre_hook", ()), *getattr(node.config, "post_hook", ()))
        texts = [node.raw_code, f"materialization_{node.config.materialized}(", *(hook.sql for hook in hooks)]
        found: set[str] = set()
        while texts:
            new = set(self._called_in(texts.pop())) - found
            found |= new
            texts += new
        return sorted(found)

    def _called_in(self, text: str) -> Iterator[str]:
        for name in self._code.keys() & _CALL.findall(text):
            yield from self._code[name]

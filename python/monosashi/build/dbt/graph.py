"""dbt's models, seeds and tests, each with its parents and a fingerprint of its own code."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from monosashi.build.variables import variables_in
from monosashi.core.fingerprints import checksum, fingerprint
from monosashi.core.paths import PROJECT
from monosashi.core.sql import identifier
from monosashi.domains import NAMES

_KINDS = ("model", "seed", "snapshot", "test")
_FILE_NAME = "monosashi_graph.json"
_WORD = re.compile(r"\w+")
_OF_AN_ADAPTER = re.compile("^(duckdb|default)__|_(duckdb|default)$")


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
    """What else it reads: `raw.<table>`, `seed.<name>` for a seed's overrides, and variables."""
    is_teams: bool = False
    """Whether it is not ours, and so may read a file or the clock that no fingerprint covers."""
    domain: str | None = None
    """The one domain that it is of. None throughout a team's project, whose suites may check any table."""
    table: str | None = None
    """As `schema.name`, if it makes one."""
    contract: str | None = None
    """A mart's columns, as SQL declares them."""


Graph = Mapping[str, Node]
"""By dbt's unique id. Every node comes after its parents."""


def graph_of(manifest: Any, root: Path) -> Graph:
    """The graph of the manifest that dbt has parsed from the project in `root`."""
    nodes = {key: node for key, node in manifest.nodes.items() if _is_run(node)}
    parents = {key: sorted(nodes.keys() & set(node.depends_on_nodes)) for key, node in nodes.items()}
    macros = _Macros(manifest)
    settings = {folder: (folder / "dbt_project.yml").read_text("utf-8") for folder in (PROJECT, root)}
    graph: dict[str, Node] = {}
    for key in TopologicalSorter(parents).static_order():
        node = nodes[key]
        sources = [manifest.sources[each] for each in sorted(manifest.sources.keys() & node.depends_on_nodes)]
        is_seed, is_teams = node.resource_type == "seed", node.package_name != "monosashi"
        own_code = _own_code(node)
        texts = [own_code, *macros.used_by(own_code), settings[root if is_teams else PROJECT]]
        code = fingerprint(
            _definition(node),
            checksum(Path(node.root_path, node.original_file_path)) if is_seed else None,
            texts,
            [json.dumps([source.relation_name, source.meta], sort_keys=True) for source in sources],
        )
        landed = [f"seed.{node.name}"] if is_seed else [f"{one.schema}.{one.identifier}" for one in sources]
        homes = {graph[each].domain for each in parents[key]} if node.resource_type == "test" else node.tags
        graph[key] = Node(
            node.name,
            "ephemeral" if node.is_ephemeral else str(node.resource_type),
            re.sub(r"[\s,]", "?", ".".join(node.fqn)),  # dbt would split a selector there
            code,
            parents[key],
            [*landed, *variables_in("\n".join(texts))],
            is_teams,
            next((name for name in NAMES if {name} == set(homes)), None) if root == PROJECT else None,
            f"{node.schema}.{node.alias}" if node.relation_name else None,
            _contract(node),
        )
    return graph


def inputs_of(graph: Graph) -> set[str]:
    return {name for node in graph.values() for name in node.inputs}


def save_graph(graph: Graph, target: Path) -> None:
    (target / _FILE_NAME).write_text(json.dumps({key: asdict(node) for key, node in graph.items()}))


def saved_graph(target: Path) -> Graph:
    return {key: Node(**node) for key, node in json.loads((target / _FILE_NAME).read_bytes()).items()}


def _is_run(node: Any) -> bool:
    """dbt lists, but never runs, an empty file and the tests of a model that is disabled or gone."""
    return node.resource_type in _KINDS and node.config.enabled and not node.empty


def _definition(node: Any) -> str:
    """Where the node is built, how it is configured, and its contract. Descriptions change no row."""
    columns = [(name, column.data_type, column.constraints) for name, column in node.columns.items()]
    return json.dumps([node.schema, node.alias, node.unrendered_config, columns], sort_keys=True, default=str)


def _contract(node: Any) -> str | None:
    if node.resource_type != "model" or not node.config.contract.enforced:
        return None
    return ", ".join(f"{identifier(name)} {column.data_type}" for name, column in node.columns.items())


def _own_code(node: Any) -> str:
    """All of the node's own text that can name a macro or a variable."""
    hooks = (*getattr(node.config, "pre_hook", ()), *getattr(node.config, "post_hook", ()))
    arguments = getattr(getattr(node, "test_metadata", None), "kwargs", {})
    return "\n".join(
        [
            node.raw_code,
            f"materialization_{node.config.materialized}",
            *(hook.sql for hook in hooks),
            json.dumps(arguments, sort_keys=True, default=str),
        ]
    )


class _Macros:
    """Finds macros by the words of code, since dbt's own list lacks the calls made only while running.

    Any word counts, for a macro may be dispatched to or passed on, and one too many only costs a run.
    """

    def __init__(self, manifest: Any) -> None:
        self._code: defaultdict[str, list[str]] = defaultdict(list)
        for macro in manifest.macros.values():
            if macro.package_name not in ("dbt", "dbt_duckdb"):  # those are known by their versions
                for name in {macro.name, _OF_AN_ADAPTER.sub("", macro.name)}:
                    self._code[name].append(macro.macro_sql)
        self._named: dict[str, set[str]] = {}

    def used_by(self, code: str) -> list[str]:
        """The code of every macro that `code` can run."""
        texts, found = [code], set[str]()
        while texts:
            new = self._named_in(texts.pop()) - found
            found |= new
            texts += new
        return sorted(found)

    def _named_in(self, text: str) -> set[str]:
        if text not in self._named:
            names = self._code.keys() & _WORD.findall(text)
            self._named[text] = {code for name in names for code in self._code[name]}
        return self._named[text]

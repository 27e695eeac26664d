"""Layer 3: one package per domain. They are found by their folders, and never import each other.

A domain has those of these parts that it needs:

    readers            lists its readers in `READERS`; a small domain may do so in its own `__init__`
    compute            what its dbt Python models call
    present.pages      `section()`: its pages in the report, and its figures on the first page
    present.charts     `CHARTS`: the charts that those pages draw
    watched            `WATCHED`: the values that `diff` compares and quality.changes records
    commands           `COMMANDS`: its subcommands, by the group that they join
    starter/           the files that `init` puts into its data folder
"""

import importlib
import pkgutil
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the readers take a second to import
    from monosashi.ingest.reader import Reader

_FOLDER = Path(__file__).parent
NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def modules(part: str) -> dict[str, ModuleType]:
    """The module `part`, such as `present.pages`, of each domain that has it."""
    path = part.replace(".", "/")
    return {
        name: importlib.import_module(f"{__name__}.{name}.{part}")
        for name in NAMES
        if (_FOLDER / name / f"{path}.py").is_file() or (_FOLDER / name / path / "__init__.py").is_file()
    }


def paths(part: str) -> dict[str, Path]:
    """The file or folder `part`, such as `present/templates`, of each domain that has it."""
    return {name: path for name in NAMES if (path := _FOLDER / name / part).exists()}


@cache
def readers() -> "list[Reader]":
    packages = modules("readers")
    return [
        reader
        for name in NAMES
        for reader in (packages.get(name) or importlib.import_module(f"{__name__}.{name}")).READERS
    ]

"""What users' programs rely on. Lines are added to interface.txt, and never changed or removed."""

from enum import EnumType

import typer

from monosashi.cli import app
from monosashi.core.paths import PROJECT

PINNED = set((PROJECT / "tests/interface.txt").read_text(encoding="utf-8").splitlines())
COLUMNS = """
    select concat(schema_name, '.', table_name, '.', column_name, ' ', lower(data_type))
    from duckdb_columns() where not internal
"""


def usages(command, name="monosashi"):
    yield name
    for parameter in command.params:
        kind = parameter.type_descriptor.annotation
        choices = [each.value for each in kind] if isinstance(kind, EnumType) else []
        for option in (*parameter.opts, *parameter.secondary_opts):
            yield f"{name} {option}"
            yield from (f"{name} {option} {choice}" for choice in choices)
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from usages(subcommand, f"{name} {word}")


def interface(release):
    return {*release.column(COLUMNS), *usages(typer.main.get_command(app))}


def test_nothing_that_was_published_is_gone(examples):
    assert sorted(PINNED - interface(examples)) == []


def test_whatever_is_published_is_pinned(examples):
    new = sorted(interface(examples) - PINNED)
    assert not new, "Add to tests/interface.txt:\n" + "\n".join(new)

"""Reading a seed of single constants in a Python model."""

from collections.abc import Sequence

from monosashi.core.sql import literal
from monosashi.errors import MonosashiError
from monosashi.modelkit.types import Relation


def declared(seed: Relation, constants: Sequence[str]) -> Relation:
    """The seed's rows that the model lists in `meta.parameters`, as `<seed>.<name>`, so it can read no other.

    `validate --sensitivity` runs the model again for those alone, and a model that lists none for every row.
    """
    return seed.filter(f"name in ({', '.join(literal(name.partition('.')[2]) for name in constants)})")


def parameter(parameters: Relation, name: str) -> float:
    rows = parameters.filter(f"name = {literal(name)}").select("value").fetchall()
    if not rows:
        raise MonosashiError(
            f"A model reads the constant {name}, which its seed or its meta.parameters lacks."
        )
    return float(rows[0][0])

"""Reading a seed of single constants in a Python model."""

from collections.abc import Sequence

from monosashi.core.sql import literal
from monosashi.errors import MonosashiError
from monosashi.modelkit.types import Relation


def declared(seed: Relation, constants: Sequence[str]) -> Relation:
    """Only those rows of the seed that the model lists in `meta.parameters`, each as `<seed>.<name>`.

    `validate --sensitivity` runs the model again for the listed constants alone, so it must read no other. A
    model that lists none is run again for every row.
    """
    return seed.filter(f"name in ({', '.join(literal(name.partition('.')[2]) for name in constants)})")


def parameter(parameters: Relation, name: str) -> float:
    rows = parameters.filter(f"name = {literal(name)}").select("value").fetchall()
    if not rows:
        raise MonosashiError(
            f"A model reads the constant {name}, which its seed or its meta.parameters lacks."
        )
    return float(rows[0][0])

"""Reading a seed of single constants in a Python model."""

from monosashi.core.sql import literal
from monosashi.modelkit.types import Relation


def parameter(parameters: Relation, name: str) -> float:
    ((value,),) = parameters.filter(f"name = {literal(name)}").select("value").fetchall()
    return float(value)

"""How a domain tells `monosashi diff` what to compare."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Watched:
    """The `columns` of each row of `table` that meets `condition`. `keys` name the row."""

    table: str
    keys: tuple[str, ...]
    columns: tuple[str, ...]
    condition: str = "true"

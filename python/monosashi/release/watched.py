"""How a domain names the values that are compared from release to release."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Watched:
    """The `columns` of each row of `table` that meets `condition`. `keys` name the row."""

    table: str
    keys: tuple[str, ...]
    columns: tuple[str, ...]
    condition: str = "true"
    newer_keys: Mapping[str, str] = field(default_factory=dict)
    """What each of these keys was in a release from before its column."""

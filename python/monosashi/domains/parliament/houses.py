"""The houses of the Diet and other assemblies, as input fields."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from monosashi.ingest.fields import Text, folded

ROMANISED = {"衆議院": "shugiin", "参議院": "sangiin"}
DIET_HOUSES = (*ROMANISED, "両院", "両院協議会")
"""The values of nameOfHouse in the Diet's minutes. Any other is another assembly."""
_SPELLINGS = {spelling: house for house, roman in ROMANISED.items() for spelling in (house, house[0], roman)}
# 品川区議会 and 横浜市会, but no slip for a house of the Diet.
_ASSEMBLY = re.compile("(?!衆|参議|参院|両院|国会).+(議会|[都道府県市区町村]会)")


def _house(value: Any) -> str:
    try:
        return _SPELLINGS[folded(value)]
    except KeyError:
        raise ValueError("should be 衆議院 or 参議院") from None


def _house_or_assembly(name: str) -> str:
    if _ASSEMBLY.fullmatch(name):
        return name
    try:
        return _house(name)
    except ValueError:
        raise ValueError("should be 衆議院, 参議院 or an assembly's full name, such as 見本市議会") from None


House = Annotated[str, BeforeValidator(_house)]
HouseOrAssembly = Annotated[Text, AfterValidator(_house_or_assembly)]

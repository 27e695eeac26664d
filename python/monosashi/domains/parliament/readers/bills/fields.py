"""What bills and amendments have in common: the bill's key, its submitters and a weight."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator

from monosashi.core.numerals import parse_integer
from monosashi.domains.parliament.readers.name_lists import AND_OTHERS, listed_names
from monosashi.ingest.fields import Integer, Number, OrDash
from monosashi.ingest.open_input import keyword

KINDS = ("衆法", "参法", "閣法")
CABINET = "内閣"
_UPPER_HOUSE_KINDS = {"法律案(衆法)": "衆法", "法律案(参法)": "参法", "法律案(内閣提出)": "閣法"}
# A committee's name may itself hold ・, 、 or 及び.
_CHAIR = re.compile(r"[^;；,，\n]*(?:委員|調査会|審査会)会?長")
_LONGEST_LIST = 20_000


def _session(value: Any) -> Any:
    """`第217回国会` is 217."""
    return re.sub(r"^第|回(?:国会)?$", "", value.strip()) if isinstance(value, str) else value


def _number(value: Any) -> Any:
    """`第10号` is 10."""
    return re.sub(r"^第|号$", "", value.strip()) if isinstance(value, str) else value


Kind = Annotated[str, keyword(KINDS, _UPPER_HOUSE_KINDS)]
Session = Annotated[Integer, Field(ge=1), BeforeValidator(_session)]
BillNumber = Annotated[Integer, Field(ge=1), BeforeValidator(_number)]
Weight = Annotated[Annotated[Number, Field(ge=0, le=1_000_000)] | None, OrDash]


@dataclass(frozen=True)
class Submitters:
    """`階　猛君外五名` is one name and a count of six. A committee's chair or the cabinet is a `body`."""

    names: tuple[str, ...] = ()
    count: int | None = None
    body: str | None = None

    def columns(self) -> dict[str, Any]:
        return {"submitters": list(self.names), "submitter_count": self.count, "submitting_body": self.body}


def parse_submitters(value: Any) -> Submitters:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ";".join(value)
    if not isinstance(value, str) or len(value) > _LONGEST_LIST:
        raise ValueError("should be names separated by ;, the lead first")
    if _CHAIR.fullmatch(body := value.strip(";； 　\n")) or "".join(body.split()) == CABINET:
        return Submitters(body="".join(body.split()))
    parts = list(listed_names(value))
    if not parts:
        raise ValueError("names nobody")
    if any(part == CABINET or _CHAIR.fullmatch(part) for part in parts):
        raise ValueError("give either the people, or the cabinet or a committee's chair alone")
    others = 0
    if match := AND_OTHERS.fullmatch(parts[-1]):
        parts[-1], others = match[1], parse_integer(match[2]) or 0
        if not 0 < others < 1000:
            raise ValueError(f"{match[2]} is no number of other submitters")
    names = tuple(filter(None, (part.removesuffix("君") for part in parts)))
    if not names or any(map(AND_OTHERS.fullmatch, names)):
        raise ValueError("the names must come first, and the number of others (外五名) last")
    return Submitters(names, len(names) + others)


def _each_once(value: Any) -> Submitters:
    submitters = parse_submitters(value)
    if len(set(submitters.names)) < len(submitters.names):
        raise ValueError("a name stands twice, and would be credited twice")
    return submitters


PublishedSubmitters = Annotated[Submitters, PlainValidator(parse_submitters)]
TypedSubmitters = Annotated[Submitters, PlainValidator(_each_once)]


def bill_name(kind: str, submitted_session: int, number: int) -> str:
    return f"bill {kind} {submitted_session}-{number}"

"""A report as its author writes it. Only what cannot be read is refused: a broken rule is a finding."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from monosashi.ingest.fields import Day, Flag, Integer, Number, OrDash, Text, folded, shown
from monosashi.ingest.open_input import OpenInput, keyword
from monosashi.ingest.placeholders import is_placeholder
from monosashi.ingest.seeds import seeds


def _labelled(seed: str) -> BeforeValidator:
    """A key of the seed, or its Japanese label."""
    rows = seeds()[seed].rows
    return keyword(rows, {str(row["label"]): key for key, row in rows.items()})


def _topics(kind: str) -> BeforeValidator:
    return keyword([key for key, row in seeds()["location_topics"].rows.items() if row["kind"] == kind])


def _reference(text: str) -> str:
    """`ｓ１` and `s1` are `S1`; an id of any other shape stays as it was written."""
    return folded(text).upper() if re.fullmatch(r"[srd]\d+", folded(text)) else text


def _unless_placeholder(text: str | None) -> str | None:
    return None if text is None or is_placeholder(text) else text


def _distinct(ids: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(_unless_placeholder, ids)))


Status = Annotated[str, _labelled("location_evidence_statuses")]
AcquisitionStatus = Annotated[str, keyword(seeds()["location_acquisition_statuses"].rows)]
Reference = Annotated[Text, AfterValidator(_reference)]
References = Annotated[list[Reference], AfterValidator(_distinct)]
Naming = Annotated[Text | None, AfterValidator(_unless_placeholder)]
"""Text that identifies a source, which 不明 and N/A do not."""
OneToFive = Annotated[Integer, Field(ge=1, le=5)]
Count = Annotated[Integer, Field(ge=0)]


class Evaluation(OpenInput):
    guarded = ("rating", "label", "confidence")

    rating: Annotated[OneToFive | None, OrDash] = None
    label: Text | None = None
    confidence: Annotated[str, _labelled("location_confidence_levels")] | None = None


class Axis(OpenInput):
    guarded = ("source_ids",)

    id: Annotated[str, _topics("axis")]
    title: Text | None = None
    status: Status
    finding: Text | None = None
    meaning: Text | None = None
    source_ids: References = Field(default_factory=list)


class OpenQuestion(OpenInput):
    """A conflict or a critical unknown, which counts whatever its status."""

    guarded = ("source_ids", "status")

    title: Text | None = None
    detail: Text | None = None
    status: Status | None = None
    source_ids: References = Field(default_factory=list)

    @model_validator(mode="after")
    def _says_something(self) -> "OpenQuestion":
        if not (self.title or self.detail):
            raise ValueError("has neither title nor detail; write one, or remove the item")
        return self


class Item(OpenQuestion):
    status: Status


class Risks(OpenInput):
    confirmed_blockers: list[Item] = Field(default_factory=list)
    conflicts: list[OpenQuestion] = Field(default_factory=list)
    critical_unknowns: list[OpenQuestion] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _refuse_other_lists(cls, value: Any) -> Any:
        """A risk under any other name would go uncounted, and the rating be allowed."""
        for key, item in value.items() if isinstance(value, Mapping) else ():
            if key not in cls.model_fields and item and isinstance(item, list | dict):
                raise ValueError(f"{shown(key)} is no kind of risk; use {', '.join(cls.model_fields)}")
        return value


class Metric(OpenInput):
    guarded = ("source_ids",)

    name: Text
    display_value: Text | None = None
    as_of: Text | None = None
    geography: Text | None = None
    acquisition_status: AcquisitionStatus
    source_ids: References = Field(default_factory=list)
    numeric_value: Annotated[Number | None, OrDash] = None
    unit: Text | None = None


class Baseline(OpenInput):
    guarded = ("metrics", "acquisition_status")

    id: Annotated[str, _topics("baseline")]
    title: Text | None = None
    acquisition_status: AcquisitionStatus | None = None
    metrics: list[Metric] = Field(default_factory=list)


class Coverage(OpenInput):
    guarded = ("opened_source_count", "critical_unknown_count")

    opened_source_count: Annotated[Count | None, OrDash] = None
    critical_unknown_count: Annotated[Count | None, OrDash] = None


class Source(OpenInput):
    guarded = ("tier",)

    id: Reference | None = None
    title: Naming = None
    url: Naming = None
    publisher: Naming = None
    checked_at: Text | None = None
    as_of: Text | None = None
    supports: References = Field(default_factory=list)
    tier: Annotated[OneToFive | None, OrDash] = None


class Identity(OpenInput):
    report_id: Text | None = None
    address: Text
    business: Text
    research_date: Day


class Report(Identity):
    guarded = (
        *("evaluation", "address_resolved", "web_available", "research_axes", "baselines"),
        *("strengths", "concerns", "risks", "coverage", "sources"),
    )

    schema_version: Annotated[Literal["2.1"], BeforeValidator(folded)] | None = None
    evaluation: Evaluation = Evaluation()
    address_resolved: Flag = True
    web_available: Flag = True
    research_axes: list[Axis] = Field(default_factory=list)
    baselines: list[Baseline] = Field(default_factory=list)
    strengths: list[Item] = Field(default_factory=list)
    concerns: list[Item] = Field(default_factory=list)
    risks: Risks = Risks()
    coverage: Coverage = Coverage()
    sources: list[Source] = Field(default_factory=list)

    @field_validator("research_axes", "baselines")
    @classmethod
    def _ids_differ(cls, items: list[Axis | Baseline]) -> list[Axis | Baseline]:
        if repeated := [name for name, count in Counter(item.id for item in items).items() if count > 1]:
            raise ValueError(f"{', '.join(repeated)} is given twice; keep one")
        return items

    @model_validator(mode="before")
    @classmethod
    def _refuse_misplaced(cls, value: Any) -> Any:
        """At the top level these would be kept among the keys that are not judged."""
        for parent, model in (("risks", Risks), ("evaluation", Evaluation)):
            for name in model.model_fields if isinstance(value, Mapping) else ():
                inside = value.get(parent)
                is_inside = isinstance(inside, Mapping) and inside.get(name)
                if name != "label" and value.get(name) and not is_inside:
                    raise ValueError(f"{name} belongs inside {parent}")
        return value

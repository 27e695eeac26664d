"""`kb_version.json`: the knowledge base's history."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from monosashi.domains.feedback.readers.fields import Version
from monosashi.ingest.fields import Day, Flag, Input, Integer, OrDash, Text, validate
from monosashi.ingest.reader import Entry, Record, Reject

TABLES = {
    "feedback_kb_versions": """
        version varchar, is_current boolean, rolled_back boolean, date date, description varchar,
        kb1_rules integer, kb2_patterns integer, kb3_fewshots integer, source varchar
    """,
    "feedback_kb_changes": """
        version varchar, position integer, type varchar, target varchar, change varchar, approved_by varchar,
        candidate_id varchar
    """,
}
Count = Annotated[Integer, Field(ge=0)]


class Change(Input):
    type: Text | None = None
    target: Text | None = None
    change: Text | None = None
    approved_by: Text | None = None
    candidate_id: Text | None = None


class KbVersion(Input):
    version: Version
    date: Annotated[Day | None, OrDash] = None
    description: Text | None = None
    kb1_rules: Annotated[Count | None, OrDash] = None
    kb2_patterns: Annotated[Count | None, OrDash] = None
    kb3_fewshots: Annotated[Count | None, OrDash] = None
    source: Text | None = None
    changes: tuple[Change, ...] = ()
    rolled_back: Flag = False


class History(Input):
    current_version: Version
    history: list[KbVersion]

    @model_validator(mode="after")
    def _names_each_version_once(self) -> Self:
        counts = Counter(entry.version for entry in self.history)
        if self.current_version not in counts:
            raise ValueError(f"current_version {self.current_version} is not in the history")
        if repeated := [version for version, count in counts.items() if count > 1]:
            raise ValueError(f"{repeated[0]} stands twice in the history")
        return self


def read(document: Any) -> Record | Reject:
    unit = "the KB history"
    kb = validate(History, Entry("top level", document))
    if isinstance(kb, list):
        return Reject("top level", kb, unit)
    versions = [
        entry.model_dump(exclude={"changes"}) | {"is_current": entry.version == kb.current_version}
        for entry in kb.history
    ]
    changes = [
        change.model_dump() | {"version": entry.version, "position": position}
        for entry in kb.history
        for position, change in enumerate(entry.changes, start=1)
    ]
    return Record("top level", unit, {"feedback_kb_versions": versions, "feedback_kb_changes": changes})

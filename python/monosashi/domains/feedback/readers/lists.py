"""Two short lists that a team keeps itself: its KB3 examples, and its corrections to the grouping."""

from collections.abc import Iterator
from typing import Annotated

from monosashi.domains.feedback.readers.fields import Name, Ticker, Version
from monosashi.domains.feedback.readers.other_names import renamed
from monosashi.ingest.fields import Input, OrDash, validate
from monosashi.ingest.files import InputFile
from monosashi.ingest.formats import entries
from monosashi.ingest.open_input import OpenInput, keyword
from monosashi.ingest.reader import Record, Reject

TABLES = {
    "feedback_kb3_examples": "ticker varchar, industry varchar, kb_version varchar",
    "feedback_comment_groups": "action varchar, id varchar, target varchar",
}


class Kb3Example(OpenInput):
    guarded = ("kb_version",)

    ticker: Ticker
    industry: Name
    kb_version: Annotated[Version | None, OrDash] = None

    def __str__(self) -> str:
        return f"the KB3 example {self.ticker}"


class Regrouping(Input):
    action: Annotated[str, keyword(("merge", "move"))]
    id: Name
    target: Name

    def __str__(self) -> str:
        """A comment moves to one place, but a group may be merged with several."""
        return (
            f"the move of {self.id}" if self.action == "move" else f"the merge of {self.id} and {self.target}"
        )


KINDS: dict[str, type[Input]] = {"kb3_examples": Kb3Example, "comment_groups": Regrouping}
"""By file name."""


def read(file: InputFile, kind: str) -> Iterator[Record | Reject]:
    model = KINDS[kind]
    required = [name for name, field in model.model_fields.items() if field.is_required()]
    for entry in entries(file, required):
        row = validate(model, renamed(file, entry, model.model_fields))
        if isinstance(row, list):
            yield Reject(entry.place, row)
        else:
            yield Record(entry.place, str(row), {f"feedback_{kind}": [row.model_dump()]})

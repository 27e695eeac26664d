"""An assembly's commitments, also as CSV, and its refusals."""

from collections.abc import Iterator

from monosashi.core.sql import literal
from monosashi.display.site.page import File, Page, anchor
from monosashi.display.site.tables import Row, Tables
from monosashi.display.site.wording import Wording
from monosashi.domains.parliament.present.pages.sessions import Assembly
from monosashi.domains.parliament.present.quotes import ending

_WITH_FACTION = "left join (select member_id, session, house, party from seats) using (member_id, session)"
_ORDER = "is_doubtful, spoken_on desc, question_id, request_number, answer_id"
# The CSV's columns. Their headings are in terms.yml.
_COLUMNS = (
    "spoken_on", "meeting_name", "ministry", "responder", "speaker_position", "sentence", "amount",
    "amount_yen", "deadline", "due_on", "earlier_spoken_on", "probability", "certainty", "subjects", "asker",
    "member_id", "answer_url", "commitment_id",
)  # fmt: skip


def pages(tables: Tables, assembly: Assembly, words: Wording) -> Iterator[Page | File]:
    # A witness owes no answer, so only their own page has what they declined.
    own = f"where assembly = {literal(assembly.name)} and is_credited order by {_ORDER}"
    pledges = tables.rows(f"from pledges {own}, commitment_id")
    refusals = tables.rows(f"from refusals {_WITH_FACTION} {own}")
    for row in pledges:
        row.quoted = ending(row.sentence).text
    for row in refusals:
        row.quoted = [ending(row.request).text, ending(row.sentence or "", row.refusal_words).text]

    csv = f"{anchor('commitments', assembly.name)}.csv"
    headings = [words.term(column, "ledger") or column for column in _COLUMNS]
    yield File.csv(csv, headings, (_cells(row, words) for row in pledges))
    responders = sorted({(row.responder, row.responder_id) for row in (*pledges, *refusals)})
    shared = {
        "place": assembly,
        "member_names": {key: person.label for key, person in assembly.people.items()},
        "responder_names": {
            key: assembly.people[key].label if key in assembly.people else name for name, key in responders
        },
    }
    yield Page("commitments", {**shared, "pledges": pledges, "csv": csv}, (assembly.name,))
    yield Page("refusals", {**shared, "refusals": refusals}, (assembly.name,))


def _cells(pledge: Row, words: Wording) -> list[object]:
    yen = pledge.amount_yen
    plain = {
        "subjects": "; ".join(pledge.subjects),
        "probability": round(pledge.probability, 2),
        "certainty": words.term(pledge.certainty, "certainty"),
        "amount_yen": None if yen is None else round(yen),
    }
    return [plain.get(column, getattr(pledge, column)) for column in _COLUMNS]

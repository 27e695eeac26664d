"""Lines up the labels of validation/tuning/ with the rows that the judge's models see.

A label names a sentence as `2:5`, the fifth of the exchange's second answer, and an element as `2:140`, by
its offset in that answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa

from monosashi.core.sql import literal
from monosashi.domains.parliament.compute.judge.inputs import Exchanges, Rows, read_exchanges
from monosashi.domains.parliament.compute.judge.stages import ACTS, ASKS, CLASSES
from monosashi.domains.parliament.names import OUTCOMES

FOLDER = Path(__file__).parent.parent / "validation" / "tuning"
UNKNOWN = -1
_MEETING = "(md5_number(meeting_id) % 1000003)::bigint as meeting"
_MODELS = ("request_sentences", "answer_sentences", "candidate_elements", "due_dates", "answers")


@dataclass(frozen=True)
class Target:
    """For each row of a model's input: its class or UNKNOWN, and the meeting that it is from."""

    classes: Rows
    meetings: Rows
    class_count: int

    def __add__(self, other: "Target") -> "Target":
        return Target(
            np.append(self.classes, other.classes), np.append(self.meetings, other.meetings), self.class_count
        )


@dataclass(frozen=True)
class Labelled:
    exchanges: Exchanges
    targets: dict[str, Target]
    single_sentences: pa.Array
    """The wording of the sentences that were labelled without their exchange."""
    single_targets: dict[str, Target]


def read_labelled(databases: Sequence[Path]) -> Labelled:
    connection = _connected(databases)
    asking, sentences, elements, due_dates = map(connection.table, _MODELS[:4])
    (exchanges,) = read_exchanges(
        asking, sentences, elements, due_dates, batch_rows=10**9, by_responder=False
    )
    singles = connection.sql("from singles order by utterance_id, sentence_number").to_arrow_table()
    acts, meetings = (
        np.array([ACTS.index(act) for act in singles["act"].to_pylist()]),
        singles["meeting"].to_numpy(),
    )
    unknown = np.full(len(acts), UNKNOWN)
    classes = {"act": acts, "commits": (acts == 0) * 1, "role": unknown, "response": unknown}
    single_targets = {name: Target(each, meetings, 0) for name, each in classes.items()}
    return Labelled(
        exchanges, _targets(connection, exchanges), singles["wording"].combine_chunks(), single_targets
    )


def _connected(databases: Sequence[Path]) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect()
    for name in ("requests", "answers", "outcomes", "sentences"):
        connection.read_csv(str(FOLDER / f"{name}.csv"), all_varchar=True).to_table(f"labelled_{name}")
    connection.execute(
        "create table ids as select question_id from labelled_answers "
        "union select question_id from labelled_outcomes"
    )
    for number, database in enumerate(databases):
        connection.execute(f"attach {literal(str(database))} as work_{number} (read_only)")
    sources = {name: f"intermediate.int_parliament__{name}" for name in _MODELS}
    sources["questions"] = "parliament.utterances as utterances (question_id)"
    for name, source in sources.items():
        parts = (
            f"from work_{number}.{source} semi join ids using (question_id)"
            for number in range(len(databases))
        )
        connection.execute(f"create table {name} as {' union all by name '.join(parts)}")
    singles = (
        f"""select utterance_id, sentences.sentence_number, wording, act, {_MEETING}
        from labelled_sentences as labels
        join work_{number}.intermediate.int_parliament__sentences as sentences using (utterance_id)
        join work_{number}.parliament.utterances using (utterance_id)
        where sentences.sentence_number = labels.sentence_number::int"""
        for number in range(len(databases))
    )
    connection.execute(f"create table singles as {' union all '.join(singles)}")
    if missing := connection.sql("from ids anti join questions using (question_id)").fetchall():
        raise SystemExit(
            f"{len(missing)} labelled questions are in none of the builds, such as {missing[0][0]}."
        )
    return connection


def _targets(connection: duckdb.DuckDBPyConnection, exchanges: Exchanges) -> dict[str, Target]:
    for name in ("requests", "sentences", "elements"):
        table = getattr(exchanges, name)
        connection.register(f"{name}_in", table.append_column("row", np.arange(len(table))))
    connection.execute(
        f"""create table nth as
        select answer_id, row_number() over (partition by question_id order by speech_order) as nth
        from answers where is_in_exchange;

        create table meetings as select question_id, {_MEETING} from questions;

        create table named as
        select row, question_id, passage, position, nth, nth || ':' || sentence_number as name
        from sentences_in join answer_sentences using (question_id, position) join nth using (answer_id)"""
    )

    def known(sql: str, **classes: Sequence[str]) -> dict[str, Target]:
        rows = connection.sql(sql).fetchnumpy()
        places = {
            name: np.array([names.index(label) if label else UNKNOWN for label in rows[name].tolist()])
            for name, names in classes.items()
        }
        return {name: Target(each, rows["meeting"], len(classes[name])) for name, each in places.items()}

    # The second file has no sentences, so it serves only where the first lacks the question.
    targets = known(
        """select meeting, context_class as class, has_subject as subject,
            coalesce(ours.ask, theirs.ask) as ask,
            if(ours.ask is null, theirs.outcome, ours.outcome) as outcome
        from requests_in as requests join meetings using (question_id)
        left join labelled_requests as ours
            on requests.question_id = ours.question_id and requests.request_number = ours.request_number::int
        left join labelled_outcomes as theirs
            on requests.question_id = theirs.question_id and requests.request_number = 1
        order by row""",
        ask=ASKS,
        outcome=OUTCOMES,
        subject=("0", "1"),
        **{"class": CLASSES},
    )
    targets |= known(
        """select meeting, coalesce(
            if(
                labelled_answers.question_id is not null,
                list_contains(string_split(coalesce(commitments, ''), ' '), name)::int::varchar,
                null
            ),
            if(has_commitment = '0', '0', null)
        ) as commits
        from named join meetings using (question_id)
        left join labelled_answers using (question_id) left join labelled_outcomes using (question_id)
        order by row""",
        commits=("0", "1"),
    )
    targets |= known(
        """select meeting, if(labelled_by is not null, len(list_filter(
            string_split(coalesce(elements, ''), ' '),
            lambda marked: split_part(marked, ':', 1) = nth::varchar
                and try_cast(split_part(marked, ':', 2) as int)
                    between start_offset and start_offset + length(wording) - 1
        )) > 0, null)::int::varchar as counts
        from elements_in join (select * exclude (row) from named) using (question_id, passage, position)
        join meetings using (question_id) left join labelled_answers using (question_id)
        order by row""",
        counts=("0", "1"),
    )
    return targets | _responses(connection, exchanges, targets)


def _responses(
    connection: duckdb.DuckDBPyConnection, exchanges: Exchanges, targets: dict[str, Target]
) -> dict[str, Target]:
    """Which sentences respond to which request, and from that what each sentence does."""
    lists = connection.sql(
        """select requests_in.row, string_split(coalesce(sentences, ''), ' ')
        from requests_in join labelled_requests as labels
        on requests_in.question_id = labels.question_id
            and requests_in.request_number = labels.request_number::int and outcome is not null"""
    ).fetchall()
    names = [name for (name,) in connection.sql("select name from named order by row").fetchall()]
    pairs, sentence_of = exchanges.pairs, exchanges.pair_sentences
    responds = np.full(len(sentence_of), UNKNOWN)
    for request, listed in lists:
        for pair in range(pairs.starts[request], pairs.starts[request] + pairs.sizes[request]):
            name = names[sentence_of[pair]]
            responds[pair] = (name in listed) + (name == listed[0])
    strongest = exchanges.best_pairs(responds.astype(np.float64))
    response, outcome = responds[strongest], targets["outcome"].classes[pairs.of[strongest]]
    # Every sentence of a deflection is typical of one. Of other outcomes only the deciding sentence is.
    is_typical = (response == 2) | ((response == 1) & (outcome == OUTCOMES.index("deflected")))
    meetings = targets["commits"].meetings
    return {
        "responds": Target(responds, meetings[sentence_of], 3),
        "act": Target(np.full(len(meetings), UNKNOWN), meetings, len(ACTS)),
        "response": Target(response, meetings, 3),
        "role": Target(np.where(is_typical, outcome, UNKNOWN), meetings, len(OUTCOMES)),
    }

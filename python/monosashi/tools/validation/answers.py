"""How well A_rate's cosine finds a question's own answer among all the answers of its meeting.

An answer is taken in its own words. The build lends a short direct reply the words of its request, which here
would give the true answer away.
"""

from collections.abc import Iterator
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from monosashi.core.paths import OutputFolder
from monosashi.domains.parliament.compute.comparisons import passage_cosines
from monosashi.errors import UsageError
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.types import Relation
from monosashi.text.vectors.encoders import unit_rows
from monosashi.text.vectors.word_bags import word_bags
from monosashi.tools.validation.measurement import Measurement, Skipped

MEASURE = "True answer first, by A_rate's cosine"
_REACH = 0.60
_TUNED_ON = range(213, 217)
_MIN_EXCHANGES = 20
_BASELINE_SENTENCES, _BASELINE_REST = 3, 0.3
Scores = NDArray[np.float64]
"""A row per question of a meeting, and a column per answer. The true ones are on the diagonal."""

# A meeting of two or three makes the task easy, so small ones count only where there are no others.
_EXCHANGES = """
    create temp table chosen as
    with sized as (
        select meeting_id, question_id, count(*) over (partition by meeting_id) as size
        from parliament.exchanges
        inner join parliament.utterances on question_id = utterance_id
        where exchanges.modality = 'oral' and answer_core is not null
            and coalesce(exchanges.session = $session, not list_contains($tuned_on, exchanges.session))
    )
    select * exclude (size), row_number() over (partition by meeting_id order by question_id) - 1 as item
    from sized
    qualify size >= if(max(size) over () >= $least, $least, 2)
"""
_CORES = """
    select question_id, position, weight, text, words, vector
    from intermediate.int_parliament__answer_cores
    inner join intermediate.int_parliament__answer_sentences using (question_id, position)
    where passage = 0
"""
_TOO_FEW = "no meeting holds two answered questions"
_SIDES = {
    "questions": """item as passage, sentence_number as position, weight
        from intermediate.int_parliament__question_cores""",
    "answers": f"item as passage, position, weight from ({_CORES})",
}


def measure_answers(out: Path, session: int | None) -> Measurement | Skipped:
    """Without `session`, on all but those that the constants were chosen on."""
    database = OutputFolder(out).work_database
    if not database.is_file():
        return Skipped(MEASURE, "needs the folder of a build as --out")
    try:
        with duckdb.connect(database, read_only=True) as work:
            if not work.execute("from parliament.exchanges limit 1").fetchall():
                return Skipped(MEASURE, _TOO_FEW)
            return measure_built_answers(work, session)
    except duckdb.IOException as error:
        raise UsageError(f"{database} cannot be opened. Is a build running?") from error
    except duckdb.CatalogException as error:
        raise UsageError(f"{out} lacks tables that a build makes. Run `monosashi build` again.") from error


def measure_built_answers(work: duckdb.DuckDBPyConnection, session: int | None) -> Measurement | Skipped:
    work.execute(_EXCHANGES, {"session": session, "tuned_on": list(_TUNED_ON), "least": _MIN_EXCHANGES})
    for name, side in _SIDES.items():
        work.execute(
            f"create temp table {name} as select meeting_id as group_id, item, text, words, vector, {side} "
            "inner join chosen using (question_id) order by group_id"
        )
    sizes, hits = [], []
    for scores in _meeting_scores(work):
        sizes += [len(scores[0])] * len(scores[0])
        hits.append([first_count(each) for each in scores])
    if not sizes:
        return Skipped(MEASURE, _TOO_FEW)
    cosine, baseline = (np.sum(hits, axis=0) / len(sizes)).tolist()
    note = (
        f"{len(hits)} meetings, {np.mean(sizes):.0f} candidates on average; "
        f"tuned on the Diet's sessions {_TUNED_ON[0]}–{_TUNED_ON[-1]}"
    )
    return Measurement(MEASURE, cosine, _REACH, len(sizes), "TF-IDF", baseline, note)


def first_count(scores: Scores) -> int:
    """The questions whose own answer beats every other. A tie is a miss."""
    return int(((scores >= scores.diagonal()[:, None]).sum(axis=1) == 1).sum())


def _meeting_scores(work: duckdb.DuckDBPyConnection) -> Iterator[tuple[Scores, Scores]]:
    """The cosine and the baseline, for each meeting."""
    word_share = parameter(work.table("seeds.parliament_parameters"), "word_share")
    weights = dict(
        work.sql(
            """with said as (select words from questions union all select words from answers)
            select word, ln((select count(*) from said) / count(*))
            from (select unnest(list_distinct(words)) as word from said) group by word"""
        ).fetchall()
    )
    for (meeting_id,) in work.sql("select distinct meeting_id from chosen order by 1").fetchall():
        own = duckdb.ColumnExpression("group_id") == duckdb.ConstantExpression(meeting_id)
        questions, answers = (work.table(name).filter(own) for name in _SIDES)
        yield (
            np.maximum(_crossed(questions, answers, word_share), 0),
            _tf_idf_cosines(questions, answers, weights),
        )


def _crossed(asking: Relation, answering: Relation, word_share: float) -> Scores:
    (pairs,) = passage_cosines(asking, answering, word_share)
    return np.asarray(pairs["similarity"].to_numpy().reshape(pairs["asking"][-1].as_py() + 1, -1))


def _tf_idf_cosines(questions: Relation, answers: Relation, weights: dict[str, float]) -> Scores:
    """Content words, with IDF from the measured texts and the question's last sentences weighted up."""
    is_late = f"row_number() over (partition by item order by position desc) <= {_BASELINE_SENTENCES}"
    asked = questions.select(f"2 * item as row, words, if({is_late}, 1, {_BASELINE_REST})::double as weight")
    table = asked.union(answers.select("2 * item + 1, words, 1::double")).to_arrow_table()
    bags = word_bags(pa.concat_arrays(table["words"].chunks))
    shares = sparse.csr_array((table["weight"].to_numpy(), (table["row"].to_numpy(), np.arange(len(table)))))
    vectors = unit_rows(
        np.log1p((shares @ bags.holds).toarray()) * [weights[word] for word in bags.vocabulary]
    )
    return np.asarray(vectors[::2] @ vectors[1::2].T)

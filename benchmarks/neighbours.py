"""Times ρ with the index beside exact search, and measures its error.

    python benchmarks/neighbours.py OUT [--history 1000000] [--questions 30000] [--seed 0]

OUT is a built warehouse with real minutes. Its vectors are split at a day. The history is generated from
those before it and the questions from the answered questions since, so no question has a copy of itself to
find. A generated vector is a real one plus half the difference of two others: the same subject in other
words, with the spread of real speech. Both times are those of the whole dbt step, from DuckDB to Arrow, and
the index's includes training and filling it.
"""

import argparse
import time
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from monosashi.core.paths import OutputFolder
from monosashi.domains.parliament.compute.precedents import nearest_precedents
from monosashi.text.similarity.neighbours import nearest_earlier
from monosashi.text.vectors.encoders import Codes, quantise, unit_rows
from monosashi.text.vectors.model import Vectors

_REACH_RATIO, _REACH_ERROR = 10, 0.01
_NEIGHBOURS = 10
_CHUNK = 10_000
_SPEECHES_A_DAY = 500


def real_vectors(out: Path) -> tuple[Codes, Codes]:
    """The utterances before the median question's day, and the questions from that day on."""
    with duckdb.connect(OutputFolder(out).work_database, read_only=True) as work:
        history = work.sql("from intermediate.int_parliament__history order by utterance_id")
        ((day,),) = history.filter("is_answered").aggregate("quantile_disc(spoken_on, 0.5)").fetchall()
        earlier, later = (
            np.array(
                [np.frombuffer(row[0], np.int8) for row in history.filter(side).select("vector").fetchall()]
            )
            for side in (f"spoken_on < '{day}'", f"spoken_on >= '{day}' and is_answered")
        )
    return earlier, later


def generated(real: Codes, size: int, random: np.random.Generator) -> Codes:
    directions: Vectors = unit_rows(real).astype(np.float32)
    chunks = []
    for start in range(0, size, _CHUNK):
        subject, plus, minus = directions[random.integers(len(real), size=(3, min(_CHUNK, size - start)))]
        chunks.append(quantise(subject + (plus - minus) / 2))
    return np.concatenate(chunks)


def load_history(connection: duckdb.DuckDBPyConnection, history: Codes, questions: Codes) -> None:
    """The questions share the last day, so each has the whole history before it."""
    vectors = np.concatenate([history, questions])
    column = pa.Array.from_buffers(pa.binary(vectors.shape[1]), len(vectors), [None, pa.py_buffer(vectors)])
    day = f"date '1947-05-20' + (number // {_SPEECHES_A_DAY})::integer"
    connection.from_arrow(pa.table({"number": np.arange(len(vectors)), "vector": column})).select(
        f"printf('%09d', number) as utterance_id, number >= {len(history)} as is_answered, vector, "
        f"if(is_answered, date '9999-01-01', {day}) as spoken_on"
    ).create("history")


def timed_rho(connection: duckdb.DuckDBPyConnection, exact_limit: int) -> tuple[float, NDArray[np.float64]]:
    values = f"('neighbour_count', {_NEIGHBOURS}), ('exact_search_limit', {exact_limit})"
    parameters = connection.sql(f"from (values {values}) as parameters (name, value)")
    start = time.perf_counter()
    history = connection.table("history").select("*, 1 as passage_number")
    requests = history.filter("is_answered").select("*, utterance_id as question_id, 1 as request_number")
    found = nearest_precedents(requests, history, parameters).read_all()
    seconds = time.perf_counter() - start
    rho = found.group_by("question_id").aggregate([("similarity", "mean")]).sort_by("question_id")
    return seconds, rho["similarity_mean"].to_numpy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("--history", type=int, default=1_000_000)
    parser.add_argument("--questions", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    earlier, later = real_vectors(arguments.out)
    some = later[:: len(later) // 500 + 1]
    nearest = nearest_earlier(some, earlier, np.full(len(some), len(earlier)), _NEIGHBOURS)
    real_rho = np.mean([cosines.mean() for _, cosines in nearest])
    print(f"Real: {len(later):,} questions after {len(earlier):,} utterances, mean ρ {real_rho:.3f}")

    random, connection = np.random.default_rng(arguments.seed), duckdb.connect()
    history = generated(earlier, arguments.history, random)
    load_history(connection, history, generated(later, arguments.questions, random))
    index_seconds, approximate = timed_rho(connection, 0)
    exact_seconds, exact = timed_rho(connection, arguments.history)
    ratio, errors = exact_seconds / index_seconds, np.abs(exact - approximate)
    print(f"Generated: {len(exact):,} questions after {len(history):,} utterances, mean ρ {exact.mean():.3f}")
    print(f"Exact search               {exact_seconds:8.1f} s")
    print(f"Index, building included   {index_seconds:8.1f} s  {ratio:.1f}× faster (reach {_REACH_RATIO}×)")
    print(
        f"Error of ρ: mean {errors.mean():.4f} (reach {_REACH_ERROR}), "
        f"99th percentile {np.quantile(errors, 0.99):.4f}, largest {errors.max():.4f}"
    )
    if ratio < _REACH_RATIO or errors.mean() > _REACH_ERROR:
        raise SystemExit("The index falls short of its reach.")


if __name__ == "__main__":
    main()

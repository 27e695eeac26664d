"""The figures of docs/methods/uncertainty.md, as Markdown tables.

    python benchmarks/uncertainty_figures.py OUT SESSION

OUT is a built output folder. For coverage, members are made up from the session's real meetings, drawn at
random, so that the true score is known: that of all the meetings together.
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa

from monosashi.core.paths import OutputFolder
from monosashi.domains.parliament.compute.uncertainty.bootstrap import score_intervals

_MEMBER_COUNT = 2000
_MEETING_COUNTS = (3, 5, 10, 20)
_QUERIES = (
    """select upper(score) as "Score", count(*) as "Members", count(lower) as "With an interval",
        count(band) as "With a band", count(*) filter (band = 'above') as "`above`",
        count(*) filter (band = 'below') as "`below`"
    from parliament.score_intervals where session = $1 group by all order by all""",
    """select upper(score) as "Score",
        max(printf('%.2f (%d)', reliability, member_count)) filter (house = '衆議院') as "Lower house",
        max(printf('%.2f (%d)', reliability, member_count)) filter (house = '参議院') as "Upper house"
    from parliament.score_reliability where session = $1 group by all order by all""",
    """select if(score like 'p_', upper(score), '`' || score || '`') as "Score",
        max(rank_correlation) filter (level = 'question' and length_of = 'question') as "Question: length",
        max(rank_correlation) filter (level = 'question' and length_of = 'answer') as "answer's length",
        max(rank_correlation) filter (level = 'member' and length_of = 'question') as "Member: mean question",
        max(rank_correlation) filter (level = 'member' and length_of = 'answer') as "mean answer",
        max(rank_correlation) filter (length_of = 'all_questions') as "all questions"
    from parliament.length_correlations where session = $1 group by all order by all""",
    """select count(*) as "Exchanges", count(resonance) as "With resonance", stddev(resonance) as "Deviation",
        corr(resonance, novelty) as "Correlation with novelty"
    from parliament.exchanges where session = $1""",
)
_MEETINGS = """
    select amount, base from intermediate.int_parliament__score_units
    where session = ? and score = ?
        and unit in (select meeting_id from parliament.utterances where modality = 'oral')
    order by member_id, unit
"""


def misses(work: duckdb.DuckDBPyConnection, session: int, score: str, meeting_count: int) -> str:
    """The shares of intervals that lie wholly above and wholly below the true score."""
    meetings = work.sql(_MEETINGS, params=[session, score]).to_arrow_table()
    random, is_sum = np.random.default_rng(0), score == "p3"
    counts = random.poisson(meeting_count, _MEMBER_COUNT) if is_sum else np.full(_MEMBER_COUNT, meeting_count)
    members = np.repeat(np.arange(_MEMBER_COUNT), counts)
    drawn = meetings.take(random.integers(len(meetings), size=len(members)))
    evidence = work.from_arrow(
        drawn.append_column("member_id", pa.array(members.astype(str))).append_column(
            "unit", pa.array((np.arange(len(members)) % 1000).astype(str))
        )
    ).select(
        "*, '' as variation, 0 as session, '' as house, '' as score, '' as term, 0::bigint as evidence_count,"
        "true as is_resampled"
    )
    found = score_intervals(evidence, work.table("seeds.uncertainty_parameters"))
    divisor = len(meetings) / meeting_count if is_sum else meetings["base"].to_numpy().sum()
    truth = meetings["amount"].to_numpy().sum() / divisor
    too_high, too_low = np.mean(found["lower"].to_numpy() > truth), np.mean(found["upper"].to_numpy() < truth)
    return f"{100 * (1 - too_high - too_low):.0f} ({100 * too_high:.0f}, {100 * too_low:.0f})"


def show(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("| " + " | ".join(columns) + " |\n" + "|---" * len(columns) + "|")
    for row in rows:
        cells = (
            "" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row
        )
        print("| " + " | ".join(cells).replace("-", "−") + " |")
    print()


def main(out: Path, session: int) -> None:
    with duckdb.connect(OutputFolder(out).work_database, read_only=True) as work:
        show(
            ["Meetings", *map(str, _MEETING_COUNTS)],
            (
                [score.upper(), *(misses(work, session, score, count) for count in _MEETING_COUNTS)]
                for score in ("p1", "p2", "p3")
            ),
        )
        for query in _QUERIES:
            result = work.sql(query, params=[session])
            show(result.columns, result.fetchall())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))

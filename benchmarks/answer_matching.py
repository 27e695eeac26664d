"""How well P2's cosine finds a question's own answer among those of its meeting.

    python benchmarks/answer_matching.py OUT SESSION

OUT is a built output folder. Committee meetings with at least 20 exchanges are used.
"""

import sys
from collections import defaultdict
from pathlib import Path

import duckdb
import numpy as np

from monosashi.domains.parliament.comparisons import parameter
from monosashi.paths import OutputFolder
from monosashi.text.passages import Part, similarities

_MIN_EXCHANGES = 20
_SENTENCES = """
    select meeting_id, question_id, request_number, weight, words, vector
    from (
        select question_id, request_number, weight, words, vector
        from intermediate.int_parliament__request_sentences
        union all
        select question_id, 0, 1, words, vector
        from intermediate.int_parliament__answer_sentences where kind = 'substance'
    )
    join parliament.exchanges using (question_id)
    join parliament.utterances on question_id = utterance_id
    where exchanges.session = ? and venue = 'committee'
    order by all
"""
Exchange = dict[int, list[Part]]
"""Its requests by number, and its answer under 0."""


def main(out: Path, session: int) -> None:
    work = duckdb.connect(OutputFolder(out).work_database, read_only=True)
    parameters = work.table("seeds.parliament_parameters")
    word_share, threshold = parameter(parameters, "word_share"), parameter(parameters, "meets_similarity")
    found: dict[str, dict[str, Exchange]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for meeting_id, question_id, number, *part in work.execute(_SENTENCES, [session]).fetchall():
        found[meeting_id][question_id][number].append(Part(*part))
    answered = ([exchange for exchange in meeting.values() if 0 in exchange] for meeting in found.values())
    meetings = [meeting for meeting in answered if len(meeting) >= _MIN_EXCHANGES]
    sizes = [len(meeting) for meeting in meetings for _ in meeting]
    print(f"{len(sizes):,} exchanges of {len(meetings)} meetings, {np.mean(sizes):.0f} candidates on average")
    for share in (0, 1, word_share):
        hits = [hit for meeting in meetings for hit in _comes_first(meeting, share)]
        print(f"word_share {share}: the true answer comes first in {np.mean(hits):.2f}")
    for name, shift in (("its own answer", 0.0), ("another answer", 0.5)):
        met = [
            similarities([request], [[part] for part in other[0]], word_share).max() >= threshold
            for meeting in meetings
            for index, exchange in enumerate(meeting)
            for other in [meeting[(index + int(shift * len(meeting))) % len(meeting)]]
            for number, request in exchange.items()
            if number
        ]
        print(f"requests met by {name}: {np.mean(met):.2f}")


def _comes_first(meeting: list[Exchange], word_share: float) -> list[bool]:
    cores = [[part for number, parts in each.items() if number for part in parts] for each in meeting]
    cosines = similarities(cores, [each[0] for each in meeting], word_share)
    return [best == index for index, best in enumerate(cosines.argmax(axis=1))]


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))

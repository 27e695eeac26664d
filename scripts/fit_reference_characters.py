"""Rebuilds python/monosashi/text/facts/reference_characters.csv from a data folder of minutes.

    python scripts/fit_reference_characters.py DATA

A new file changes every P2 and P3. Fit it on minutes older than those you score.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa

from monosashi import domains
from monosashi.ingest.assignment import assign_readers
from monosashi.ingest.landing import land
from monosashi.text.facts.characters import REFERENCE_FILE, characters_and_pairs, spelling
from monosashi.text.sentences import split_sentences
from monosashi.text.similarity.runs import is_first

TERMS_KEPT = 20_000
BATCH_TEXTS = 4000


def main(data: Path) -> None:
    connection = duckdb.connect()
    land(connection, assign_readers([data], domains.readers()), domains.readers())
    holding: Counter[int] = Counter()
    sentence_count = 0
    for batch in connection.sql("select distinct body from raw.parliament_speeches").to_arrow_reader(
        BATCH_TEXTS
    ):
        texts = [
            text.replace(" ", "") for body in batch["body"].to_pylist() for text in split_sentences(body)
        ]
        sentence_count += len(texts)
        for found in characters_and_pairs(pa.array(texts, pa.string())):
            keys = np.sort(found.terms * len(texts) + found.sentences)
            terms, counts = np.unique(keys[is_first(keys)] // len(texts), return_counts=True)
            holding.update(dict(zip(terms.tolist(), counts.tolist(), strict=True)))
    commonest = sorted(holding.items(), key=lambda item: (-item[1], item[0]))[:TERMS_KEPT]
    with REFERENCE_FILE.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(["term", "per_million_sentences"])
        writer.writerows(
            (spelling(term), max(1, round(1e6 * count / sentence_count))) for term, count in commonest
        )
    print(f"{len(commonest):,} terms from {sentence_count:,} sentences")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

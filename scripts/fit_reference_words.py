"""Rebuilds python/monosashi/text/vectors/reference_words.csv from a data folder of minutes.

    python scripts/fit_reference_words.py DATA

A new file changes every vector and so every P2 and P3. Fit it on minutes older than those you score.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

import duckdb

from monosashi import domains
from monosashi.ingest.assignment import assign_readers
from monosashi.ingest.landing import land
from monosashi.text.facts.analysis import BATCH_TEXTS, analyse_batches
from monosashi.text.vectors.reference import REFERENCE_FILE

WORDS_KEPT = 5000


def main(data: Path) -> None:
    connection = duckdb.connect()
    land(connection, assign_readers([data], domains.readers()), domains.readers())
    texts = connection.sql("select distinct md5(body) as text_hash, body from raw.parliament_speeches")
    holding: Counter[str] = Counter()
    sentence_count = 0
    for batch in analyse_batches(texts.to_arrow_reader(BATCH_TEXTS), {}):
        for words in batch["sentences"].flatten().field("words").to_pylist():
            holding.update(set(words))
            sentence_count += 1
    commonest = sorted(holding.items(), key=lambda item: (-item[1], item[0]))[:WORDS_KEPT]
    with REFERENCE_FILE.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(["word", "per_million_sentences"])
        writer.writerows((word, max(1, round(1e6 * count / sentence_count))) for word, count in commonest)
    print(f"{len(commonest):,} words from {sentence_count:,} sentences")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

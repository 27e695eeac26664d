"""How well each P4 axis orders sentences that it was not built from.

    python benchmarks/axis_order.py [OUT]

labelled_axis_sentences.csv is model-written and model-labelled. labelled_axis_minutes.csv gives model-made
labels to sentences of the real minutes, whose texts are taken from the build in OUT, if one is given.
"""

import csv
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import duckdb
import numpy as np

from monosashi.core.paths import OutputFolder
from monosashi.core.settings import DEFAULT_MODEL, EncoderKind
from monosashi.domains.parliament.compute.axes import POLES, Axis, embed
from monosashi.ingest.seeds import seeds
from monosashi.text.vectors.encoders import make_encoder
from monosashi.text.vectors.model import language_model

Labelled = Sequence[Mapping[str, str]]


def labelled(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / name).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def spoken(out: Path) -> Labelled:
    rows = labelled("labelled_axis_minutes.csv")
    query = """select utterance_id, cast(sentence_number as varchar), text
        from intermediate.int_parliament__sentences where utterance_id in ?"""
    with duckdb.connect(OutputFolder(out).work_database, read_only=True) as connection:
        found = connection.execute(query, [[row["utterance_id"] for row in rows]]).fetchall()
    texts = {(utterance, number): text for utterance, number, text in found}
    keyed = (((row["utterance_id"], row["sentence_number"]), row) for row in rows)
    return [{**row, "text": texts[key]} for key, row in keyed if key in texts]


def orderings(rows: Labelled, kind: EncoderKind) -> Iterator[tuple[str, int, int, float]]:
    """Per axis, the size of each pole and the share of their pairs that come out in the right order (AUC)."""
    anchors = list(seeds()["axis_anchors"].rows.values())
    word_share = float(str(seeds()["axes_parameters"].rows["axis_word_share"]["value"]))
    encoder = make_encoder(kind, language_model(DEFAULT_MODEL))
    everything = [*anchors, *rows]
    embedded = list(zip(everything, embed([str(row["text"]) for row in everything], encoder), strict=True))
    for name in seeds()["policy_axes"].rows:
        known, unseen = (
            [[each for row, each in part if (row["axis"], row["pole"]) == (name, pole)] for pole in POLES]
            for part in (embedded[: len(anchors)], embedded[len(anchors) :])
        )
        axis = Axis(name, known[0], known[1], word_share)
        high, low = (axis.place(pole).positions for pole in unseen)
        yield name, len(high), len(low), float(np.mean(high[:, None] > low))


if __name__ == "__main__":
    sets: dict[str, Labelled] = {"written": labelled("labelled_axis_sentences.csv")}
    if sys.argv[1:]:
        sets["spoken"] = spoken(Path(sys.argv[1]))
    print("sentences encoder axis positive negative auc")
    for title, sentences in sets.items():
        for encoder_kind in EncoderKind:
            for axis_name, positive, negative, auc in orderings(sentences, encoder_kind):
                print(title, encoder_kind.value, axis_name, positive, negative, f"{auc:.2f}")

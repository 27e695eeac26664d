"""Facts against labelled entities, character by character."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from monosashi.ingest.seeds import seeds
from monosashi.text.facts import analysis
from monosashi.text.facts.lexicon import Lexicon, from_entries
from monosashi.text.facts.spans import SpanFinder
from monosashi.text.facts.tagger import Weights
from monosashi.text.sentences import split_sentences
from monosashi.text.tokens import PROPER_TAGS, words_of
from monosashi.tools.validation.entity_files import Labelled, read_entities
from monosashi.tools.validation.measurement import Measurement

MEASURE = "Facts: character F1"
_REACH = 0.85
_TITLE = "TITLE_AFFIX"

Characters = set[int]
"""Offsets into a sentence without its white space."""


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float


def measure_facts(path: Path) -> list[Measurement]:
    sentences = read_entities(path)
    own = fact_scores(sentences, SpanFinder(default_lexicon(), Weights.load()))
    note = f"precision {own.precision:.3f}, recall {own.recall:.3f}; titles left out"
    baseline = baseline_scores(sentences).f1
    return [Measurement(MEASURE, own.f1, _REACH, len(sentences), "Sudachi's tags", baseline, note)]


def default_lexicon() -> Lexicon:
    rows = seeds()["fact_lexicon"].rows
    return from_entries((entry, str(row["role"]), str(row["pattern"])) for entry, row in rows.items())


def fact_scores(sentences: Sequence[Labelled], finder: SpanFinder) -> Scores:
    """Scores the analysis that a build runs. Every span but a named measure is a fact."""
    found: list[Characters] = []
    bodies = map(_body, sentences)
    while batch := list(islice(bodies, analysis.BATCH_TEXTS)):
        for spans in analysis.analyse(batch, finder)[1].to_pylist():
            facts = [(span["start_offset"], span["span"]) for span in spans if span["kind"] != "measure"]
            found.append({start + step for start, text in facts for step in range(len(text))})
    return _scores(sentences, found)


def baseline_scores(sentences: Sequence[Labelled]) -> Scores:
    return _scores(sentences, (set(_baseline(_body(sentence))) for sentence in sentences))


def _baseline(body: str) -> Iterator[int]:
    """Sudachi's proper nouns, its numerals, and the suffixes and counters that follow them."""
    offset, is_fact = 0, False
    for word in (word for sentence in split_sentences(body) for word in words_of(sentence)):
        is_suffix = word.tag == "s" or word.part_of_speech[2].startswith("助数詞")
        is_fact = word.tag in f"{PROPER_TAGS}n" or (is_fact and is_suffix)
        length = len(word.surface.replace(" ", ""))
        yield from range(offset, offset + length * is_fact)
        offset += length


def _body(sentence: Labelled) -> str:
    return " ".join(sentence.text.split())


def _truth(sentence: Labelled) -> Characters:
    inside = {at for start, end, kind in sentence.entities if kind != _TITLE for at in range(start, end)}
    visible = (at for at, character in enumerate(sentence.text) if not character.isspace())
    return {offset for offset, at in enumerate(visible) if at in inside}


def _scores(sentences: Sequence[Labelled], found: Iterable[Characters]) -> Scores:
    pairs = list(zip(map(_truth, sentences), found, strict=True))
    right = sum(len(truth & own) for truth, own in pairs)
    labelled, claimed = sum(len(truth) for truth, _ in pairs), sum(len(own) for _, own in pairs)
    return Scores(right / max(claimed, 1), right / max(labelled, 1), 2 * right / max(labelled + claimed, 1))

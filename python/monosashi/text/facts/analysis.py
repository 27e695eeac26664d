"""The one pass over each text: its sentences, their content words, and its spans. Runs on all cores."""

import multiprocessing
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from itertools import chain, islice, pairwise

import numpy as np
import pyarrow as pa

from monosashi.core.fingerprints import fingerprint, source_fingerprint
from monosashi.text import old_spelling, sentences, tokens
from monosashi.text.batches import core_count
from monosashi.text.facts import spans, spellings, tagger
from monosashi.text.facts.lexicon import Lexicon
from monosashi.text.tokens import Indices, running_total

_NUMBER, _TEXT = pa.int32(), pa.string()
_SENTENCE = pa.struct(
    {
        "text": _TEXT,
        "words": pa.list_(_TEXT),
        "item_numbers": pa.list_(_NUMBER),
        "start_offset": _NUMBER,
        # Both are null for a sentence in modern spelling.
        "modern_text": _TEXT,
        "origins": pa.list_(_NUMBER),
    }
)
_SPAN = pa.struct(
    {
        "sentence_number": _NUMBER,
        "start_offset": _NUMBER,
        "span": _TEXT,
        "kind": _TEXT,
        "fact_key": _TEXT,
        "is_approximate": pa.bool_(),
        "month": _NUMBER,
        "last_month": _NUMBER,
    }
)
SCHEMA = pa.schema(
    [
        ("text_hash", pa.string()),
        ("fingerprint", pa.string()),
        ("sentences", pa.list_(_SENTENCE)),
        ("spans", pa.list_(_SPAN)),
    ]
)
BATCH_TEXTS = 400
_BATCHES_WORTH_A_POOL = 6  # starting the workers costs as much as this many batches
SOURCES = ("text/*.py", "text/facts/*", "core/numerals.py")


def analysis_fingerprint(lexicon: Lexicon) -> str:
    """Changes with whatever can change an analysis: code, the tagger's weights, dictionary, lexicon."""
    versions = tokens.dictionary_version(), old_spelling.KANJI_VERSION
    return fingerprint(source_fingerprint(*SOURCES), versions, sorted(lexicon.items()))[:16]


def analyse_batches(batches: Iterable[pa.RecordBatch], lexicon: Lexicon) -> Iterator[pa.RecordBatch]:
    """From batches of `text_hash, body` to batches of SCHEMA, holding only a few at a time."""
    remaining = iter(batches)
    first = list(islice(remaining, _BATCHES_WORTH_A_POOL))
    cores = core_count()
    if len(first) < _BATCHES_WORTH_A_POOL or cores == 1:
        yield from (analyse_batch(batch, lexicon) for batch in chain(first, remaining))
        return
    # Processes, because Sudachi holds the interpreter's lock; spawned, because DuckDB has threads running.
    with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn")) as pool:
        running: deque[Future[pa.RecordBatch]] = deque()
        for batch in chain(first, remaining):
            running.append(pool.submit(analyse_batch, batch, lexicon))
            if len(running) > 3 * cores:
                yield running.popleft().result()
        yield from (future.result() for future in running)


def analyse_batch(batch: pa.RecordBatch, lexicon: Lexicon) -> pa.RecordBatch:
    """From `text_hash, body` to SCHEMA. A row's result does not depend on the other rows."""
    finder, made_with = _prepared(tuple(sorted(lexicon.items())))
    columns = [
        batch["text_hash"],
        pa.repeat(made_with, len(batch)),
        *analyse(batch["body"].to_pylist(), finder),
    ]
    return pa.RecordBatch.from_arrays(columns, schema=SCHEMA)


def analyse(bodies: list[str], finder: spans.SpanFinder) -> tuple[pa.ListArray, pa.ListArray]:
    """Each body's sentences, and its spans.

    A body still has its white space, which parts words. Offsets are into the text without it. Words and
    facts are read from the modern spelling; `text`, `span` and the offsets are those of the body.
    """
    by_body = [list(sentences.split_sentences(body)) for body in bodies]
    spoken = list(chain.from_iterable(by_body))
    first_sentences = running_total([len(own) for own in by_body])
    respelled = list(map(old_spelling.modernise, spoken))
    modern = [new.text if new else text for text, new in zip(spoken, respelled, strict=True)]
    tokenised = tokens.tokenise_all(modern)
    words, first_words = tokenised.content_words()
    texts = [text.replace(" ", "") for text in spoken]
    totals = running_total(list(map(len, texts)))
    starts = totals[:-1] - np.repeat(totals[first_sentences[:-1]], np.diff(first_sentences))
    items = (sentences.item_numbers(modern[first:stop]) for first, stop in pairwise(first_sentences))
    columns = [
        pa.array(texts, _TEXT),
        _lists(first_words, pa.array(words, _TEXT)),
        pa.array(list(chain.from_iterable(items)), pa.list_(_NUMBER)),
        pa.array(starts, _NUMBER),
        pa.array([new and new.text.replace(" ", "") for new in respelled], _TEXT),
        pa.array(list(map(_origins_without_spaces, spoken, respelled)), pa.list_(_NUMBER)),
    ]
    found = finder.find(tokenised)
    origins = tokenised.offsets[tokenised.firsts]
    sentence_of = np.searchsorted(origins, [span.start for span in found], side="right") - 1
    first_sentence_of = first_sentences[np.searchsorted(first_sentences, sentence_of, side="right") - 1]
    rows = []
    for (start, end, kind), own, first in zip(
        found, sentence_of.tolist(), first_sentence_of.tolist(), strict=True
    ):
        reading = spellings.read_span(tokenised.text[start:end].replace(" ", ""), kind)
        text, origin = spoken[own], origins.item(own)
        start, end = start - origin, end - origin
        if new := respelled[own]:
            start, end = new.origins[start], new.origins[end]
        offset = starts.item(own) + start - text.count(" ", 0, start)
        rows.append((own - first + 1, offset, text[start:end].replace(" ", ""), kind, *reading))
    return (
        _lists(first_sentences, pa.StructArray.from_arrays(columns, fields=list(_SENTENCE))),
        _lists(np.searchsorted(sentence_of, first_sentences), pa.array(rows, _SPAN)),
    )


def _origins_without_spaces(spoken: str, new: old_spelling.Respelled | None) -> list[int] | None:
    if new is None:
        return None
    kept = (origin for origin in new.origins if not spoken.startswith(" ", origin))
    return [origin - spoken.count(" ", 0, origin) for origin in kept]


def _lists(firsts: Indices, values: pa.Array) -> pa.ListArray:
    return pa.ListArray.from_arrays(pa.array(firsts, _NUMBER), values)


@lru_cache(maxsize=1)
def _prepared(lexicon: tuple[tuple[str, str], ...]) -> tuple[spans.SpanFinder, str]:
    return spans.SpanFinder(dict(lexicon), tagger.Weights.load()), analysis_fingerprint(dict(lexicon))

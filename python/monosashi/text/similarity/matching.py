"""P2's cosine between passages that ask and passages that answer.

A passage's vector has four parts, each of a fixed share of its squared length: its characters, its pairs of
characters, its words and its meaning. A term counts once, at the weight of its heaviest sentence, so saying
it again adds nothing.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from monosashi.text.facts.characters import Numbers, Occurrences, characters_and_pairs, term_weights
from monosashi.text.similarity.runs import column_runs, is_first
from monosashi.text.vectors.passages import passage_vectors, to_codes
from monosashi.text.vectors.reference import word_weights
from monosashi.text.vectors.word_bags import word_bags

Reals = NDArray[np.float64]
ORDER = "group_id, is_answer, passage, weight desc, position"
_SHARES_OF_WORDING = (0.25, 0.5, 0.25)  # characters, pairs, words
_SENTENCE_BITS = 31


def pair_cosines(sentences: pa.RecordBatch, word_share: float) -> pa.RecordBatch:
    """Within each group, every asking passage against every answering one.

    `sentences` has the columns of ORDER, by which it is sorted, and `text, words, vector`. `word_share` is
    the share of all parts but meaning. A pair's cosine depends on its two passages alone.
    """
    layout = _Layout(sentences)
    words = word_bags(sentences["words"])
    held, weights_of_words = words.holds.tocoo(), np.array(word_weights(words.vocabulary))
    characters, pairs = characters_and_pairs(sentences["text"])
    parts = (
        _overlaps(layout, characters, term_weights),
        _overlaps(layout, pairs, term_weights),
        _overlaps(layout, Occurrences(held.row, held.col.astype(np.int64)), weights_of_words.take),
        _meanings(layout, sentences["vector"], words.information()),
    )
    shares = [*(word_share * share for share in _SHARES_OF_WORDING), 1 - word_share]
    cosines = np.zeros(len(layout.asking))
    for share, (dots, squares) in zip(shares, parts, strict=True):
        lengths = np.sqrt(squares[layout.asking] * squares[layout.answering])
        cosines += share * dots / np.where(lengths > 0, lengths, 1)
    asking, answering = layout.first_sentence[layout.asking], layout.first_sentence[layout.answering]
    return pa.record_batch(
        {
            "group_id": sentences["group_id"].take(asking),
            "asking": sentences["passage"].take(asking),
            "answering": sentences["passage"].take(answering),
            "similarity": np.clip(cosines, -1, 1).round(9),
        }
    )


class _Layout:
    """Numbers the passages of a batch, and lists the pairs to compare by asking and then answering one."""

    def __init__(self, sentences: pa.RecordBatch) -> None:
        self.weight = sentences["weight"].to_numpy()
        self.passage = column_runs(sentences, "group_id", "is_answer", "passage")
        self.first_sentence = np.flatnonzero(is_first(self.passage))
        self.group = column_runs(sentences, "group_id")[self.first_sentence]
        is_answer = sentences["is_answer"].to_numpy(zero_copy_only=False)[self.first_sentence]
        self.is_answer: NDArray[np.bool_] = is_answer
        starts, ends = self.group.searchsorted(self.group), self.group.searchsorted(self.group, "right")
        answers_from = starts + np.bincount(self.group, ~is_answer).astype(np.int64)[self.group]
        counts = np.where(is_answer, 0, ends - answers_from)
        # The pair of passages q and a has the number shift[q] + a.
        self.shift = np.cumsum(counts) - counts - answers_from
        self.asking = np.repeat(np.arange(len(counts)), counts)
        self.answering = np.arange(len(self.asking)) - self.shift[self.asking]


def _overlaps(layout: _Layout, found: Occurrences, weigh: Callable[[Numbers], Reals]) -> tuple[Reals, Reals]:
    """The dot product of each pair's weighted terms, and each passage's squared length."""
    keys = np.sort(found.terms << _SENTENCE_BITS | found.sentences)
    terms, sentences = keys >> _SENTENCE_BITS, keys & (1 << _SENTENCE_BITS) - 1
    passages, opens_term = layout.passage[sentences], is_first(terms)
    heaviest = np.flatnonzero(opens_term | is_first(passages))
    passages, opens_term = passages[heaviest], opens_term[heaviest]
    values = weigh(terms[heaviest[opens_term]])[np.cumsum(opens_term) - 1]
    values *= layout.weight[sentences[heaviest]]
    # Each group gets columns of its own, so that one product compares within all groups and not across them.
    starts = np.append(np.flatnonzero(opens_term | is_first(layout.group[passages])), len(values))
    count = len(layout.group)
    asked, answered = (
        sparse.csr_array((values * side, passages.copy(), starts.copy()), shape=(len(starts) - 1, count))
        for side in (~layout.is_answer[passages], layout.is_answer[passages])
    )
    asked.eliminate_zeros()
    answered.eliminate_zeros()
    products = (asked.T.tocsr() @ answered).tocoo()
    dots = np.zeros(len(layout.asking))
    dots[layout.shift[products.row] + products.col] = products.data
    return dots, np.bincount(passages, values**2, count).astype(np.float64)


def _meanings(layout: _Layout, vectors: pa.Array, information: Reals) -> tuple[Reals, Reals]:
    sums = passage_vectors(to_codes(vectors), layout.weight * information, layout.passage, len(layout.group))
    dots = np.zeros(len(layout.asking))
    bounds = np.append(np.flatnonzero(is_first(layout.group[layout.asking])), len(dots))
    for start, end in pairwise(bounds):
        asking = sums[layout.asking[start] : layout.asking[end - 1] + 1]
        answering = sums[layout.answering[start] : layout.answering[end - 1] + 1]
        dots[start:end] = (asking @ answering.T).ravel()
    return dots, np.einsum("ij,ij->i", sums, sums)

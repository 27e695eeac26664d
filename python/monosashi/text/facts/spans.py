"""Puts together what the rules and the tagger find: the facts and named measures of tokenised sentences."""

from collections.abc import Iterable

import numpy as np

from monosashi.text.facts.compounds import CompoundFinder
from monosashi.text.facts.figures import FigureFinder
from monosashi.text.facts.lexicon import Lexicon, Span
from monosashi.text.facts.names import NameFinder
from monosashi.text.facts.tagger import Weights
from monosashi.text.tokens import Indices, Mask, Tokens


class SpanFinder:
    def __init__(self, lexicon: Lexicon, weights: Weights) -> None:
        self._figures, self._compounds = FigureFinder(lexicon), CompoundFinder(lexicon)
        self._names = NameFinder(lexicon, weights)

    def find(self, tokens: Tokens) -> list[Span]:
        """In order. Facts never overlap; a named measure is no fact, and may hold a place or a figure."""
        compounds = list(self._compounds.find(tokens))
        firm = _firm(self._figures.find(tokens), compounds)
        names, addresses = self._names.find(tokens, _covered(tokens, firm))
        bodies = _clear_of(firm, [span for span in compounds if span.kind == "organisation"])
        laws = [span for span in firm if span.kind == "law"]
        measures = _clear_of(laws, [span for span in compounds if span.kind == "measure"])
        return sorted([*firm, *_outermost(_clear_of(_outermost(addresses), bodies + names)), *measures])


def taken_by_rules(tokens: Tokens, lexicon: Lexicon) -> Mask:
    """The tokens that the tagger is not asked about."""
    return _covered(tokens, _firm(FigureFinder(lexicon).find(tokens), CompoundFinder(lexicon).find(tokens)))


def _firm(figures: Iterable[Span], compounds: Iterable[Span]) -> list[Span]:
    """Figures and laws. P2 weighs them by their kind, so they are left to rules that a user can read."""
    laws = _outermost(span for span in compounds if span.kind == "law")
    return sorted(laws + _clear_of(laws, list(figures)))


def _outermost(spans: Iterable[Span]) -> list[Span]:
    """Of two spans that overlap, the earlier and longer one stays; of two alike, the one listed first."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or kept[-1].end <= span.start:
            kept.append(span)
    return kept


def _overlapping(ordered: list[Span], starts: list[int] | Indices, ends: list[int] | Indices) -> Mask:
    """Whether each stretch meets any of `ordered`, which do not overlap each other."""
    begun = np.searchsorted([span.start for span in ordered], ends)
    return np.asarray(begun > np.searchsorted([span.end for span in ordered], starts, side="right"))


def _covered(tokens: Tokens, ordered: list[Span]) -> Mask:
    return _overlapping(ordered, tokens.offsets[:-1], tokens.offsets[1:])


def _clear_of(ordered: list[Span], spans: list[Span]) -> list[Span]:
    meets = _overlapping(ordered, [span.start for span in spans], [span.end for span in spans])
    return [span for span, is_met in zip(spans, meets.tolist(), strict=True) if not is_met]

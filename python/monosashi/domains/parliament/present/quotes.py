"""Short quotations from speeches, with their facts marked."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from monosashi.display.site.tables import Row, Tables
from monosashi.release.tables import with_newer_columns

# Speakers keep the copyright in their speeches, so no quotation is longer.
MAX_CHARACTERS = 160
_LEAD_IN = 20  # characters shown before the first thing marked
_LEAD_OUT = 20  # and after the words that refuse
Span = tuple[int, int]


@dataclass(frozen=True)
class Quotation:
    parts: list[tuple[str, bool]]
    """Stretches of the text, each with whether it is marked."""
    is_cut_before: bool
    is_cut_after: bool


def excerpt(text: str, spans: Iterable[Span], start: int, length: int = MAX_CHARACTERS) -> Quotation:
    """`length` characters from `start`, or from earlier if the text ends first. Spans are in order."""
    start = max(0, min(start, len(text) - length))
    end = min(len(text), start + length)
    parts, position = [], start
    for low, high in spans:
        low, high = max(low, position), min(high, end)
        if low < high:
            parts += [(text[position:low], False), (text[low:high], True)]
            position = high
    parts.append((text[position:end], False))
    return Quotation([part for part in parts if part[0]], start > 0, end < len(text))


def densest(text: str, spans: list[Span], length: int = MAX_CHARACTERS) -> Quotation:
    """The stretch in which the most is marked."""
    starts = [start for start, _ in spans]
    marked = [0, *accumulate(end - start for start, end in spans)]
    best = max(
        range(len(spans)),
        key=lambda first: marked[bisect_left(starts, starts[first] + length - _LEAD_IN)] - marked[first],
        default=None,
    )
    return excerpt(text, spans, 0 if best is None else starts[best] - _LEAD_IN, length)


def opening(sentence: str) -> Quotation:
    return excerpt(sentence, [], 0)


def around(sentence: str, words: str, length: int) -> Quotation:
    """A sentence with `words` marked, cut down to what surrounds them."""
    start = sentence.find(words)
    return densest(sentence, [(start, start + len(words))] if start >= 0 else [], length)


def _refusing_words(tables: Tables, ids: str) -> dict[str, str | None]:
    """For each refusal too long to quote whole, the words in it that refuse."""
    answers = with_newer_columns("parliament.answers", refusal_words="varchar")
    rows = tables.rows(f"""
        select refusal, refusal_words from {answers}
        where length(refusal) > {MAX_CHARACTERS} and answer_id in ({ids})
    """)
    return {row.refusal: row.refusal_words for row in rows}


class Speeches:
    """The utterances that some pages quote, read in one query."""

    def __init__(self, tables: Tables, ids: str) -> None:
        rows = tables.rows(f"""
            with wanted (utterance_id) as ({ids}),
            spans as (
                select utterance_id, list((start_offset, end_offset) order by start_offset) as spans
                from parliament.facts semi join wanted using (utterance_id)
                group by utterance_id
            )
            select
                utterance_id, text, speaker, speaker_position, meeting_name, spoken_on, modality, url, path,
                place, char_count, fact_char_count, information_density, coalesce(spans, []) as spans
            from parliament.utterances semi join wanted using (utterance_id)
            left join spans using (utterance_id)
        """)
        self._rows = {row.utterance_id: row for row in rows}
        self._refusing_words = _refusing_words(tables, ids)

    def __getitem__(self, utterance_id: str) -> Row:
        return self._rows[utterance_id]

    def gist(self, utterance_id: str, length: int = MAX_CHARACTERS) -> Quotation:
        return densest(self[utterance_id].text, self[utterance_id].spans, length)

    def sentence(self, utterance_id: str, passage: str) -> Quotation:
        return densest(passage, self._facts_in(utterance_id, passage))

    def ending(self, utterance_id: str, passage: str) -> Quotation:
        """For a request, whose point comes last."""
        ending = passage[-MAX_CHARACTERS:]
        quotation = excerpt(ending, self._facts_in(utterance_id, ending), 0)
        return Quotation(quotation.parts, is_cut_before=ending != passage, is_cut_after=False)

    def refusal(self, utterance_id: str, sentence: str) -> Quotation:
        """The sentence's end, unless the words that refuse come earlier."""
        words = self._refusing_words.get(sentence) or ""
        at = sentence.rfind(words)
        start = len(sentence) - MAX_CHARACTERS
        if 0 <= at < start + _LEAD_IN:
            start = at + len(words) + _LEAD_OUT - MAX_CHARACTERS
        return excerpt(sentence, self._facts_in(utterance_id, sentence), start)

    def _facts_in(self, utterance_id: str, passage: str) -> list[Span]:
        speech = self[utterance_id]
        offset = speech.text.find(passage)
        if offset < 0:  # it joins sentences that are not neighbours, so the offsets do not apply
            return []
        spans = ((start - offset, end - offset) for start, end in speech.spans)
        return [(start, end) for start, end in spans if end > 0 and start < len(passage)]

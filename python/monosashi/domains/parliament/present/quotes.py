"""Short quotations from speeches, which begin and end at a sentence or a clause."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from monosashi.display.site.tables import Row, Tables

# Speakers keep the copyright in their speeches, so no quotation is longer.
MAX_CHARACTERS = 160
_LEAD_OUT = 20  # characters shown after the words that matter, where their clause is too long to quote
_SENTENCE_END = re.compile(r"[。？！?!\n][」』）)\s]*")
# A clause ends in kana. After a noun, a comma mostly parts the items of a list, and や goes on with one.
_CLAUSE_END = re.compile(r"(?<=[ぁ-もゆ-ん])[、，,；;]\s*")
# The comma of 二、三 or 1,200 parts nothing.
_COMMA = re.compile(r"(?<![\d〇一二三四五六七八九])[、，,；;]\s*|[、，,；;](?![\d〇一二三四五六七八九])\s*")
Span = tuple[int, int]


@dataclass(frozen=True)
class Quotation:
    parts: list[tuple[str, bool]]
    """Stretches of the text, each with whether it is marked. An ellipsis stands where a sentence is cut."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)


def excerpt(text: str, focus: Span, marks: Iterable[Span] = (), length: int = MAX_CHARACTERS) -> Quotation:
    """At most `length` characters: the clause of `focus`, the rest of its sentence, and what leads up to it.

    Only a single clause that is longer is cut inside, at a comma if it has one. `marks` are in order.
    """
    sentences = {0, len(text), *(match.end() for match in _SENTENCE_END.finditer(text))}
    low, high = focus
    for boundary in (_CLAUSE_END, _COMMA):
        cuts = sentences | {match.end() for match in boundary.finditer(text)}
        start, end = max(cut for cut in cuts if cut <= low), min(cut for cut in cuts if cut >= high)
        if end - start <= length:
            break
    if end - start > length:
        end = min(end, max(high + _LEAD_OUT, start + length))
        start = end - length
    else:
        stop = min(cut for cut in sentences if cut >= end)
        end = stop if stop - start <= length else end
        fitting = [cut for cut in cuts if end - length <= cut <= start]
        # Whole sentences are better, unless they are as bare as いかがでしょうか.
        start = min([cut for cut in fitting if cut in sentences and end - cut >= length / 2] or fitting)
        end = max(cut for cut in cuts if cut <= min(stop, start + length))

    parts, position = [("" if start in sentences else "…", False)], start
    for mark_start, mark_end in marks:
        mark_start, mark_end = max(mark_start, position), min(mark_end, end)
        if mark_start < mark_end:
            parts += [(text[position:mark_start], False), (text[mark_start:mark_end], True)]
            position = mark_end
    parts += [(text[position:end], False), ("" if end in sentences else "…", False)]
    return Quotation([part for part in parts if part[0]])


def ending(text: str, words: str | None = None, length: int = MAX_CHARACTERS) -> Quotation:
    """The end, where a request has its point and a sentence its verb, unless `words` come too early."""
    last = excerpt(text, (max(0, len(text) - 1), len(text)), length=length)
    if not words or words in last.text or (at := text.rfind(words)) < 0:
        return last
    return excerpt(text, (at, at + len(words)), length=length)


def around(sentence: str, words: str, length: int) -> Quotation:
    """A sentence with `words` marked, cut down to the clauses that surround them."""
    start = sentence.find(words)
    found = [(start, start + len(words))] if start >= 0 else []
    return densest(sentence, found, length)


def densest(text: str, marks: list[Span], length: int = MAX_CHARACTERS) -> Quotation:
    """The stretch in which the most is marked."""
    starts = [start for start, _ in marks]
    marked = [0, *accumulate(end - start for start, end in marks)]
    last = max(
        range(len(marks)),
        key=lambda last: marked[last + 1] - marked[bisect_left(starts, marks[last][1] - length)],
        default=None,
    )
    return excerpt(text, (0, min(1, len(text))) if last is None else marks[last], marks, length)


class Speeches:
    """The utterances that some pages quote with their facts marked, read in one query."""

    def __init__(self, tables: Tables, ids: str) -> None:
        rows = tables.rows(f"""
            with wanted (utterance_id) as ({ids}),
            spans as (
                select utterance_id, list((start_offset, end_offset) order by start_offset) as spans
                from parliament.facts semi join wanted using (utterance_id)
                group by utterance_id
            )
            select
                utterance_id, text, meeting_name, spoken_on, url, char_count, fact_char_count,
                coalesce(spans, []) as spans
            from parliament.utterances semi join wanted using (utterance_id)
            left join spans using (utterance_id)
        """)
        self._rows = {row.utterance_id: row for row in rows}

    def __getitem__(self, utterance_id: str) -> Row:
        return self._rows[utterance_id]

    def gist(self, utterance_id: str, length: int = MAX_CHARACTERS) -> Quotation:
        return densest(self[utterance_id].text, self[utterance_id].spans, length)

"""Japan's Diet: readers of its records, and the text steps that dbt's Python models call."""

from monosashi.domains.parliament import labels, minutes, posts, rosters, written_questions
from monosashi.domains.parliament.bills import amendments
from monosashi.domains.parliament.bills import reader as bills
from monosashi.domains.parliament.macro import reader as macro

READERS = [
    minutes.READER,
    written_questions.READER,
    bills.READER,
    amendments.READER,
    rosters.READER,
    labels.READER,
    macro.READER,
    posts.READER,
]

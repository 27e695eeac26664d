"""Reads minutes, written questions, bills, rosters, labels, economic series and posts."""

from monosashi.domains.parliament.readers import labels, minutes, posts, rosters, written_questions
from monosashi.domains.parliament.readers.bills import amendments
from monosashi.domains.parliament.readers.bills import reader as bills
from monosashi.domains.parliament.readers.indicators import reader as indicators

READERS = [
    minutes.READER,
    written_questions.READER,
    bills.READER,
    amendments.READER,
    rosters.READER,
    labels.READER,
    indicators.READER,
    posts.READER,
]

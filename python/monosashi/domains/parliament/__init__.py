"""Japan's Diet: readers of its records, and the text steps that dbt's Python models call."""

from monosashi.domains.parliament import labels, macro, minutes, posts, rosters, written_questions

READERS = [
    minutes.READER,
    written_questions.READER,
    rosters.READER,
    labels.READER,
    macro.READER,
    posts.READER,
]

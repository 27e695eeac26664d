"""Reads an analyst's ratings, the AI's output, and the files of the knowledge-base loop."""

from monosashi.domains.feedback.readers import dispatch, reruns
from monosashi.ingest.reader import Reader

READERS: list[Reader] = [dispatch.READER, reruns.READER]

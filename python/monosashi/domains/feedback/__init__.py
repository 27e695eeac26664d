"""An analyst's ratings beside an AI's, and the files of the knowledge-base loop."""

from monosashi.domains.feedback import dispatch, reruns
from monosashi.ingest.reader import Reader

READERS: list[Reader] = [dispatch.READER, reruns.READER]

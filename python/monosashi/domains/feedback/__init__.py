from monosashi.ingest.reader import Reader

READERS: list[Reader] = []

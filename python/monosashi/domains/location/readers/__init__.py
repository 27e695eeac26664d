"""Reads site-diagnosis reports."""

from monosashi.domains.location.readers.reports import READER

READERS = [READER]

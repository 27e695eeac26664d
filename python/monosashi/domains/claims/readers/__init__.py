"""Reads cases, and labels for their claims."""

from monosashi.domains.claims.readers import cases, labels

READERS = [cases.READER, labels.READER]

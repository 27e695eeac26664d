"""Cases broken into claims with evidence."""

from monosashi.domains.claims.reader import READER

READERS = [READER]

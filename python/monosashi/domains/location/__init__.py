"""Site-diagnosis reports, audited against their evidence."""

from monosashi.domains.location.reader import READER

READERS = [READER]

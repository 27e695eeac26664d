"""Site-diagnosis reports, audited against their evidence."""

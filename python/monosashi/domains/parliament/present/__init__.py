"""Shows the parliament tables of a release: in the report, in `explain` and in `diff`."""

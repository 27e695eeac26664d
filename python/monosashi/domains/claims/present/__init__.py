"""Shows the claims tables of a release: in the report, in `explain` and in `diff`."""

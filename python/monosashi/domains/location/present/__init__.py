"""Shows the location tables of a release: in the report, in `explain` and in `diff`."""

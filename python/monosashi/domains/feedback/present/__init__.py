"""Shows the feedback tables of a release: in the report and in `diff`."""

"""Great Expectations' Data Docs of a run: its validation results in, a site that opens offline out."""

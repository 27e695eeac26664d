"""The frame of the report, a static site that opens from disk: pages, wording, charts and style."""

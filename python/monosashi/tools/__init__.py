"""Layer 5: what the commands do with a release or a data folder, across all domains."""

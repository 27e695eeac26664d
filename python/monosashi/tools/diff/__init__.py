"""`monosashi diff`: what moved between two releases, and which of their inputs changed."""

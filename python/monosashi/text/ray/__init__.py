"""Runs the text analysis and the embedding on a Ray cluster."""

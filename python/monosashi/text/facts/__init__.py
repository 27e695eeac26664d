"""Finds the names, figures and dates in a text. `analysis` is the way in."""

"""Measures of the text methods against labelled data, each beside a baseline."""

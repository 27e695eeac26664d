"""Debates: results, judges and standings."""

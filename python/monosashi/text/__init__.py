"""Layer 1: from Japanese text to sentences, words, facts and vectors. It knows no database.

The domains' `compute` packages call it from dbt's Python models.
"""

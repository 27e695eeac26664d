"""Compares vectors and words: questions with answers, and a text with its nearest earlier ones."""

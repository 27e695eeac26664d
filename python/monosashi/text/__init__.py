"""Text analysis: sentences, words, facts and vectors. It knows no database."""

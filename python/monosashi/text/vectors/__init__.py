"""Turns words, sentences and passages into vectors with a language model. `encoders` is the way in."""

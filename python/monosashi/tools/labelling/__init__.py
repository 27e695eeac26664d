"""Labels from a language model, written into the data folder. Builds never import this package."""

"""Layer 0: paths, settings, numerals, fingerprints and safe file writing. It knows no domain."""

"""Layer 1: opens a published release and finds things in it. It never writes one; `build` does."""

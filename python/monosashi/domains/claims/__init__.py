"""Cases broken into claims with evidence, and whether each case is Gold."""

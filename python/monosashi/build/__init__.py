"""Layer 4: from data folders to a published release. `pipeline` has the steps in order."""

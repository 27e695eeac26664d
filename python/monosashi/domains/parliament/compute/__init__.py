"""What the parliament domain's Python models compute."""

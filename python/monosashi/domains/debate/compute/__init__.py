"""What the debate domain's Python models compute."""

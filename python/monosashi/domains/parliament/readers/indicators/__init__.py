"""Economic series, the indicators that P4 compares positions with."""

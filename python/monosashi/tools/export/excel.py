"""What Excel can hold."""

MAX_ROWS = 1_048_575  # below the header
MAX_CELL_LENGTH = 32_767


def cell_length(text: str) -> int:
    """Excel counts in UTF-16, where 𠮷 is two."""
    return len(text.encode("utf-16-le")) // 2

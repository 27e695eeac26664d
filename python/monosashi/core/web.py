"""Web addresses that users give as options."""

from contextlib import suppress
from urllib.parse import urlsplit


def is_web_address(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = parts.port != 0 and not parts.query and not parts.fragment
        return parts.scheme in ("http", "https") and bool(parts.hostname) and is_plain
    return False

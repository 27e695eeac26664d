"""The check of `--ray ADDRESS` that comes before any work. Ray itself retries a wrong address for minutes."""

import socket
from importlib.util import find_spec
from urllib.parse import urlsplit

from monosashi.errors import MonosashiError, UsageError

_TIMEOUT_SECONDS = 5


def check_ray_address(address: str | None) -> None:
    """`auto` is Ray's word for the cluster that this machine belongs to."""
    if address is None:
        return
    if find_spec("ray") is None:
        raise UsageError(
            '--ray needs the extra monosashi[ray]. In the checkout, run: pip install -e ".[ray]"'
        )
    if address == "auto":
        return
    try:
        parts = urlsplit(f"//{address}")
        host, port = (parts.hostname, parts.port) if parts.netloc == address else (None, None)
    except ValueError:
        host, port = None, None
    if not host or not port:
        raise UsageError(
            f"--ray takes the HOST:PORT that `ray start --head` prints, or auto; not {address!r}. "
            "Ray Data does not work over ray://, so build on a machine of the cluster."
        )
    try:
        socket.create_connection((host, port), _TIMEOUT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise MonosashiError(
            f"No Ray cluster answers at {address} ({error}). Start it, or build without --ray."
        ) from error

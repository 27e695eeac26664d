"""Superset's settings. Its own Python reads this file, so it imports nothing of Monosashi."""

import logging

LOG_LEVEL = logging.WARNING
# Cookies are shared between ports, so Flask's default name would sign the user out of other local programs.
SESSION_COOKIE_NAME = "monosashi_superset"
# Superset's own policy lets its pages load a tracking pixel and map tiles. This one allows no other host.
TALISMAN_CONFIG = {
    "content_security_policy": {
        "base-uri": ["'self'"],
        "default-src": ["'self'"],
        "img-src": ["'self'", "blob:", "data:"],
        "worker-src": ["'self'", "blob:"],
        "object-src": "'none'",
        "style-src": ["'self'", "'unsafe-inline'"],
        "script-src": ["'self'", "'strict-dynamic'"],
    },
    "content_security_policy_nonce_in": ["script-src"],
    "force_https": False,
    "session_cookie_secure": False,
}

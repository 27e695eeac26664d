"""A patient HTTP client: one request at a time, a pause between two, and retries that back off."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from time import sleep, time
from typing import TypeVar
from urllib.parse import urlencode, urljoin, urlsplit

import requests
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from monosashi.core.version import VERSION
from monosashi.core.web import is_web_address
from monosashi.errors import MonosashiError, UsageError

_TIMEOUT_SECONDS = (15, 120)  # to connect, and between two pieces of a reply
_LONGEST_WAIT_SECONDS = 600
_LARGEST_REPLY_BYTES = 256 * 2**20  # ten long meetings are some 10 MB
_REDIRECTS = 3
_PASSING_STATUSES = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

Parsed = TypeVar("Parsed")


class FetchError(MonosashiError):
    """One request came to nothing. Others may still succeed."""

    def __init__(self, cause: str, may_pass: bool = False) -> None:
        super().__init__(cause)
        self.may_pass = may_pass


class BadReplyError(FetchError):
    """A failure that may pass, so the request is tried again."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause, may_pass=True)
        self.retry_after = retry_after


class RefusedError(MonosashiError):
    """The site wants no more requests from us, so the run ends."""


class Client:
    def __init__(self, base_url: str | None, pause: float, retries: int, warn: Callable[[str], None]) -> None:
        if base_url is not None and not is_web_address(base_url):
            raise UsageError(f"--base-url {base_url!r} is not an address; write it as https://host/folder.")
        self._base_url = base_url
        self._pause = pause
        self._retries = retries
        self._warn = warn
        self._is_rested = True
        self._session = requests.Session()
        self._session.headers["User-Agent"] = f"monosashi/{VERSION}"

    def url(self, site: str, path: str, query: Mapping[str, object] | None = None) -> str:
        """The base URL, if one is set, stands in for every site."""
        root = site if self._base_url is None else self._base_url.rstrip("/")
        return f"{root}{path}?{urlencode(query)}" if query else f"{root}{path}"

    def get(self, url: str, parse: Callable[[bytes], Parsed]) -> Parsed:
        """`parse` raises BadReplyError for a reply that is not whole, or not what was asked for."""
        retrying = Retrying(
            retry=retry_if_exception_type(BadReplyError),
            stop=stop_after_attempt(self._retries + 1),
            wait=self._back_off,
            sleep=self._rest,
            before_sleep=lambda state: self._warn(
                f"{url}: {_failure(state)}; trying again in {state.upcoming_sleep:g} s"
            ),
            reraise=True,
        )
        try:
            return retrying(lambda: parse(self._download(url)))
        except FetchError as error:
            raise FetchError(f"{url}: {error}", error.may_pass) from error

    def _back_off(self, state: RetryCallState) -> float:
        doubled = max(self._pause, 1) * 2.0 ** min(state.attempt_number, 10)
        return max(min(doubled, _LONGEST_WAIT_SECONDS), self._pause, _failure(state).retry_after)

    def _rest(self, seconds: float) -> None:
        sleep(seconds)
        self._is_rested = True

    def _download(self, url: str) -> bytes:
        for _ in range(_REDIRECTS + 1):
            if not self._is_rested:
                self._rest(self._pause)
            self._is_rested = False
            try:
                with self._session.get(
                    url, timeout=_TIMEOUT_SECONDS, stream=True, allow_redirects=False
                ) as reply:
                    if not reply.is_redirect:
                        return _content(reply)
                    target = urljoin(url, reply.headers["Location"])
            except requests.RequestException as error:
                raise _transport_failure(error) from error
            if not is_same_site(url, target):
                raise FetchError(f"redirected to another site ({target}); give --base-url if it has moved")
            url = target
        raise FetchError("redirected too often")


def is_same_site(url: str, other: str) -> bool:
    return urlsplit(url.lower())[:2] == urlsplit(other.lower())[:2]


def _failure(state: RetryCallState) -> BadReplyError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, BadReplyError)
    return error


def _transport_failure(error: requests.RequestException) -> FetchError:
    if isinstance(error, requests.exceptions.SSLError):
        return BadReplyError(f"no secure connection ({error})")
    if isinstance(error, requests.Timeout | requests.ConnectionError):
        return BadReplyError("no connection, or no reply in time")
    if isinstance(error, requests.exceptions.ChunkedEncodingError | requests.exceptions.ContentDecodingError):
        return BadReplyError("the reply was cut short")
    return FetchError(str(error))


def _content(reply: requests.Response) -> bytes:
    status = f"HTTP {reply.status_code}"
    if reply.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise RefusedError(
            f"{reply.url}: {status}, the site refuses this client. It may not serve cloud addresses; "
            "otherwise wait, and run the command again with a longer --pause."
        )
    if reply.status_code in _PASSING_STATUSES or reply.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        if (seconds := _retry_after(reply)) > _LONGEST_WAIT_SECONDS:
            raise RefusedError(
                f"{reply.url}: {status}, the site asks for a wait of {seconds:.0f} s; try again then."
            )
        raise BadReplyError(status, seconds)
    if reply.status_code != HTTPStatus.OK:
        raise FetchError(f"{status}{_explanation(reply)}")
    content = bytearray()
    for piece in reply.iter_content(2**16):
        content += piece
        if len(content) > _LARGEST_REPLY_BYTES:
            raise FetchError(f"the reply is larger than {_LARGEST_REPLY_BYTES >> 20} MB")
    return bytes(content)


def _retry_after(reply: requests.Response) -> float:
    """The header holds a number of seconds or a date."""
    header = reply.headers.get("Retry-After", "").strip()
    try:
        return float(header) if header.isdecimal() else parsedate_to_datetime(header).timestamp() - time()
    except ValueError:
        return 0


def _explanation(reply: requests.Response) -> str:
    """The minutes API says in JSON what was wrong with a request."""
    with suppress(ValueError, KeyError, TypeError):
        error = reply.json()
        return f" ({' '.join([error['message'], *error.get('details', ())])})"
    return ""

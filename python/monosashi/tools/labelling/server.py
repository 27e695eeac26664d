"""A client for the chat completions of an OpenAI-compatible server."""

import json
import os
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from monosashi.core.web import is_web_address
from monosashi.errors import MonosashiError, UsageError

# Not OPENAI_API_KEY: a key that is set for one provider must not travel to whichever endpoint is named.
KEY_VARIABLE = "MONOSASHI_API_KEY"
_PATH = "/chat/completions"
# Reasoning counts against the limit, which is only there to end a model that never stops.
_DEFAULT_OPTIONS = {"temperature": 0, "max_tokens": 8192}
_SYSTEM = "system"
# What a request can do without, and the word by which servers name it when they refuse it.
_DISPENSABLE = {"temperature": "temperature", _SYSTEM: "role", "max_tokens": "token"}
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_ITEM_STATUSES = (400, 413, 422)  # a text that is too long, or that a filter declines
_CONNECT_SECONDS = 15
_QUOTED_CHARACTERS = 200


class DeclinedError(MonosashiError):
    """The server will not take this one text. It may take the next."""


class Server:
    def __init__(self, endpoint: str, model: str, options: str, retries: int, timeout: float) -> None:
        """`options` is a JSON object of further fields for each request; null takes a field out."""
        if "@" in endpoint.partition("//")[2].partition("/")[0]:
            raise UsageError(f"--endpoint must hold no credentials; put the key in {KEY_VARIABLE}.")
        if not is_web_address(endpoint):
            raise UsageError("--endpoint is not an address; write it as http://HOST:PORT/v1, with no query.")
        if not model.strip():
            raise UsageError("--model is empty; give the name by which the server knows the model.")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise UsageError(f"{KEY_VARIABLE} holds characters that no key has.")
        root = endpoint.rstrip("/").removesuffix(_PATH)
        self._url = f"{root}{'' if urlsplit(root).path else '/v1'}{_PATH}"
        self.model = model
        self._options = _given_options(options)
        self._extras = frozenset(_DISPENSABLE.keys() - self._options.keys())
        if "max_completion_tokens" in self._options:
            self._extras -= {"max_tokens"}
        self._timeout = (_CONNECT_SECONDS, timeout)
        retry = Retry(
            retries,
            allowed_methods=["POST"],
            status_forcelist=_PASSING_STATUSES,
            backoff_factor=1,
            raise_on_status=False,
        )
        self._session = requests.Session()
        self._session.mount(self._url, HTTPAdapter(max_retries=retry))
        self._session.auth = self._authorise

    def ask(self, instructions: str, text: str) -> str:
        """The answer. A default that the server refuses is left out, and for good once that has helped.

        Hosted reasoning models refuse a temperature and `max_tokens`, while local servers need both.
        """
        extras = self._extras
        while (reply := self._post(instructions, text, extras)).status_code != HTTPStatus.OK:
            refused = {name for name in extras if _DISPENSABLE[name] in reply.text.lower()}
            if reply.status_code not in _ITEM_STATUSES or not refused:
                raise self._failure(reply)
            extras -= refused
        self._extras = extras
        try:
            choice = reply.json()["choices"][0]
            answer = _text_of(choice["message"].get("content"))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise MonosashiError(f"{self._url} sent no chat completion: {self.quoted(reply.text)}") from error
        if not answer.strip() and choice.get("finish_reason") == "length":
            raise DeclinedError("the model reached its limit of tokens before it answered; see --options")
        return answer

    def _post(self, instructions: str, text: str, extras: frozenset[str]) -> requests.Response:
        if _SYSTEM in extras:
            messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        else:
            messages = [{"role": "user", "content": f"{instructions}\n\nNext message:\n{text}"}]
        options = {name: value for name, value in _DEFAULT_OPTIONS.items() if name in extras} | self._options
        request = {name: value for name, value in options.items() if value is not None}
        request |= {"model": self.model, "messages": messages, "stream": False}
        try:
            return self._session.post(self._url, json=request, timeout=self._timeout, allow_redirects=False)
        except requests.exceptions.SSLError as error:
            raise MonosashiError(f"{self._url}: no secure connection ({error}).") from error
        except requests.RequestException as error:
            raise MonosashiError(f"{self._url}: no connection, or no whole reply in time.") from error

    def quoted(self, words: str) -> str:
        """The server's words for a message. Some servers repeat the key that they refuse."""
        hidden = words.replace(self._key, "[key]") if self._key else words
        return repr(" ".join(hidden.split())[:_QUOTED_CHARACTERS])

    def _authorise(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        """A plain header would lose to an entry in ~/.netrc."""
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def _failure(self, reply: requests.Response) -> MonosashiError:
        cause = f"HTTP {reply.status_code} {self.quoted(reply.text)}"
        if reply.status_code in _ITEM_STATUSES:
            return DeclinedError(cause)
        if reply.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            cause += f". Put a valid key in {KEY_VARIABLE}"
        elif reply.is_redirect:
            cause += ". Redirects are not followed; give the final address as --endpoint"
        elif reply.status_code == HTTPStatus.NOT_FOUND:
            cause += ". Check --endpoint and --model"
        return MonosashiError(f"{self._url}: {cause}.")


def _given_options(options: str) -> dict[str, Any]:
    try:
        return {**json.loads(options)}
    except (ValueError, TypeError) as error:
        raise UsageError("""--options takes a JSON object, such as '{"seed": 1}'.""") from error


def _text_of(content: object) -> str:
    """Some servers send a list of parts, with the reasoning in parts of another type."""
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content if isinstance(content, str) else ""

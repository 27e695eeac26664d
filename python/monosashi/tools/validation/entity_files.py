"""Reads sentences with labelled entities, gzipped or not, in either format of UD Japanese-GSD."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from monosashi.errors import DataError, UsageError
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.text.facts.lexicon import Span

_TAG = re.compile(r"O|([BILUES])-(\w+)")
_LATIN_PAIR = re.compile("[A-Za-z]{2}")
_CONLLU_COLUMNS = 10


class Labelled(NamedTuple):
    text: str
    entities: list[Span]
    """Their kinds are the file's own labels."""


class _Token(NamedTuple):
    form: str
    tag: re.Match[str]
    is_spaced: bool | None
    """Whether a space follows; None where the format does not say."""


def read_entities(path: Path) -> list[Labelled]:
    """CoNLL-U with `NE=B-PERSON` in its last column, or lines of a token, a tab and a tag."""
    try:
        lines = InputFile(path, PurePosixPath(path.name), str(path)).text().split("\n")
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except UnreadableFileError as error:
        raise DataError(f"{path}: {error}.") from None
    sentences = [_joined(tokens) for tokens in _sentences(path, lines)]
    if not any(sentence.entities for sentence in sentences):
        raise DataError(
            f"{path} labels no entity. CoNLL-U needs NE=B-PERSON and the like in its last column."
        )
    return sentences


def _sentences(path: Path, lines: list[str]) -> Iterator[list[_Token]]:
    tokens: list[_Token] = []
    for number, line in enumerate([*lines, ""], start=1):
        cells = line.rstrip("\r").split("\t")
        if not line.strip():
            if tokens:
                yield tokens
            tokens = []
        elif len(cells) == 2 and (tag := _TAG.fullmatch(cells[1])):
            tokens.append(_Token(cells[0], tag, None))
        elif len(cells) == _CONLLU_COLUMNS and (tag := _TAG.fullmatch(_notes(cells).get("NE", "O"))):
            if cells[0].isdigit():  # 1-2 and 1.1 are not words of their own
                tokens.append(_Token(cells[1], tag, _notes(cells).get("SpaceAfter") != "No"))
        elif not line.startswith("#"):
            raise DataError(
                f"{path} line {number}: neither CoNLL-U nor a token, a tab and a tag such as B-PERSON."
            )


def _notes(cells: list[str]) -> dict[str, str]:
    return dict(note.partition("=")[::2] for note in cells[-1].split("|"))


def _joined(tokens: list[_Token]) -> Labelled:
    text = ""
    entities: list[Span] = []
    before = None
    for token in tokens:
        are_latin_words = _LATIN_PAIR.fullmatch(text[-1:] + token.form[:1])
        if before and (are_latin_words if before.is_spaced is None else before.is_spaced):
            text += " "
        position, kind = token.tag.groups()
        end = len(text) + len(token.form)
        if kind and position in "ILE" and before and before.tag[2] == kind:
            entities[-1] = entities[-1]._replace(end=end)
        elif kind:
            entities.append(Span(len(text), end, kind))
        text += token.form
        before = token
    return Labelled(text, entities)

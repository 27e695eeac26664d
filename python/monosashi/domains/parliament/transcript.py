"""Separates what was said from what the stenographers added."""

import re
from typing import NamedTuple

from monosashi.numerals import NUMERALS

# ○中川（宏）委員, ○国務大臣（赤澤　亮正君）, ○山田太郎君（続）: it ends at the first space outside brackets.
_LABEL = re.compile(r"\s*[○◯〇]((?:[^\s（、。]|（[^（）\n]{0,30}）){1,40})(?:\s|$)")
# Where the space was lost, it ends with the name in brackets or with the title.
_JOINED_LABEL = re.compile(
    r"\s*[○◯]([^\s（、。]{1,20}（[^（）\n]{1,20}君）"
    r"|[^\s、。]{1,20}?(?:委員長(?:代理)?|委員|大臣(?:政務官)?|参考人|分科員|議員|君))"
)
# What follows a rule is the next item's heading or an attached document. Inside a sentence, the same
# strokes stand for words struck from the record.
_RULE = re.compile(r"(?:(?<=[。）〕\n憩会會議])|^)[^\S\n]*(?:[―─—]{5,}|[―─—-]{3,}[◇・]|-{3,})")
_STRUCK_OUT = re.compile(r"━+|[―─—]{4,}")
_TIME = rf"午[前後][零{NUMERALS}]+時(?:[{NUMERALS}]+分)?"
# Older minutes list those present after the closing time, as part of the last speech and with no rule.
_CLOSING = re.compile(rf"^[^\S\n]*{_TIME}[散延][会會][^\S\n]*$", re.MULTILINE)
_DIRECTION = re.compile(
    r"〔[^〔〕]{0,400}〕"
    r"|（(?:[^（）]{0,200}(?:者あり|者多し)|拍手|笑声|続|資料(?:提示|映写)|[^（）]{0,20}を示す)(?:、拍手|、笑声)?）"
    rf"|{_TIME}(?:[散開延][会會]|休憩|開議|再開)(?=\s|$)"
)


class Speech(NamedTuple):
    label: str | None
    body: str
    ends_with_rule: bool


def parse_speech(speech: str) -> Speech:
    labelled = _LABEL.match(speech) or _JOINED_LABEL.match(speech)
    said = speech[labelled.end() :] if labelled else speech
    rule = _RULE.search(said)
    end = min((mark.start() for mark in (rule, _CLOSING.search(said)) if mark), default=len(said))
    said = _STRUCK_OUT.sub(" ", _DIRECTION.sub(" ", said[:end]))
    return Speech(labelled and "".join(labelled[1].split()), tidy_spaces(said), rule is not None)


def tidy_spaces(text: str) -> str:
    """Each run of white space becomes one line break if it holds one, and else one space."""
    return re.sub(r"[\s\x00\u200b\ufeff]+", lambda run: "\n" if "\n" in run[0] else " ", text).strip()

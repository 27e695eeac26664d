"""More minutes, generated from real ones: the same speakers, days and kinds of record, with other texts."""

import gzip
import json
import random
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from operator import itemgetter
from pathlib import Path
from typing import Any

Json = dict[str, Any]
_MINUTES = Path("parliament", "minutes")
_NEW_WORD_COUNT = 20
_KANA = "カキクケコサシスセソタチツテトナニヌネノマミムメモラリルレロ"


def write_copies(data: Sequence[Path], copies: int, folder: Path) -> None:
    """That many variations of every JSON file of minutes in `data`."""
    for number, reply in enumerate(_replies(data)):
        original = json.dumps(reply)
        for copy in range(1, copies + 1):
            _write(_varied(json.loads(original), copy), folder / _MINUTES / f"copy_{copy}_{number}.json.gz")


def write_next_meeting(data: Sequence[Path], folder: Path) -> None:
    """A variation of the last session's longest meeting, on the next day, with new words.

    An older meeting would bring former members into this term, and so change who its other speakers are.
    """
    meetings = [meeting for reply in _replies(data) for meeting in reply.get("meetingRecord") or []]
    if not meetings:
        raise SystemExit("The data holds no whole meeting (a JSON reply with meetingRecord).")
    last = max(meetings, key=itemgetter("date"))
    meeting = max((each for each in meetings if each["session"] == last["session"]), key=_length)
    day = date.fromisoformat(last["date"]) + timedelta(days=1)
    meeting["date"] = str(day)
    chance = random.Random(day.toordinal())
    words = ("".join(chance.choices(_KANA, k=chance.randint(4, 8))) for _ in range(_NEW_WORD_COUNT))
    spoken = (speech for speech in meeting["speechRecord"] if int(speech["speechOrder"]))
    longest = max(spoken, key=lambda speech: len(speech["speech"]))
    longest["speech"] = _opened_with(f"{'と'.join(words)}の件です。", longest["speech"])
    _write(_varied({"meetingRecord": [meeting]}, day.toordinal()), folder / _MINUTES / f"{day}.json.gz")


def _length(meeting: Json) -> int:
    return sum(len(speech["speech"]) for speech in meeting["speechRecord"])


def _replies(data: Sequence[Path]) -> Iterator[Json]:
    for path in sorted(path for folder in data for path in (folder / _MINUTES).rglob("*")):
        if path.name.endswith((".json", ".json.gz")):
            yield json.loads(
                gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            )


def _varied(reply: Json, copy: int) -> Json:
    """Each speech opens with its copy's number, and takes a third of its inner sentences from others."""
    meetings = reply.get("meetingRecord") or []
    speeches = [speech for holder in (*meetings, reply) for speech in holder.get("speechRecord") or []]
    for record in (*meetings, *speeches):
        for key in {"issueID", "speechID"} & record.keys():
            record[key] = f"{copy}x{record[key]}"
    spoken = [speech for speech in speeches if int(speech["speechOrder"])]
    others = [sentence for speech in spoken for sentence in speech["speech"].split("。")[2:-3]]
    chance = random.Random(copy)
    for speech in spoken:
        sentences = speech["speech"].split("。")
        for place in range(2, len(sentences) - 3):
            if chance.random() < 1 / 3:
                sentences[place] = chance.choice(others)
        speech["speech"] = _opened_with(f"その{copy}です。", "。".join(sentences))
    return reply


def _opened_with(sentence: str, speech: str) -> str:
    """After the speaker's label."""
    label, space, rest = speech.partition("\u3000") if speech.startswith("○") else ("", "", speech)
    return f"{label}{space}{sentence}{rest}"


def _write(reply: Json, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(reply, ensure_ascii=False).encode(), compresslevel=1))

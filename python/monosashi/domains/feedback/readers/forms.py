"""The Markdown feedback form, read back as Y filled it in."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from monosashi.domains.feedback.readers.boxes import beside_boxes, starts_with_box, ticked
from monosashi.domains.feedback.readers.form_claim import (
    RATING,
    RULER,
    FormClaim,
    after,
    is_form_line,
)
from monosashi.domains.feedback.readers.marks import MarkError, is_untouched, plain
from monosashi.ingest.fields import shown
from monosashi.ingest.reader import Entry, Problem, SkippedFileError

OVERALL = ("概ね沿っている", "部分的に沿っている", "沿っていない")
OVERALL_HEADING = "全体フィードバック"
_HEADER = {
    "ticker": "対象銘柄|銘柄|ティッカー|ticker",
    "cycle": "サイクル|cycle",
    "kb_version": "KB ?バージョン|kb[ _]version",
    "date": "記入日|日付|date",
    "industry": "業種|業界|セクター|industry|sector",
    "research_id": "リサーチID|research[ _]id",
}
_INSTRUCTION = re.compile(r"#|.*(?:【】で囲む|目安は)")
_CLAIM = re.compile(r"(#{1,6}) #(?!#) ?(?:(.+?) ?:(?: |$)|([^\s:]+) ?:?)(.*)")
_HEADING = re.compile(r"(#{1,6}) (.*)")
_CLOSING_LABEL = re.compile(r"[^:?]*(?::|(?:ますか|ですか)\?)")
_LINES_NAMED = 5
_LOOK_AHEAD = 40

Line = tuple[int, str]


class BlankFormError(SkippedFileError):
    """Nothing is entered, so the form would pass for a quiet cycle."""


@dataclass
class _Form:
    """A form's lines, by the part that they stand in."""

    header: list[Line] = field(default_factory=list)
    claims: list[FormClaim] = field(default_factory=list)
    closing: list[Line] = field(default_factory=list)
    elsewhere: list[Line] = field(default_factory=list)


def form_entries(
    text: str, tree_ticker: str | None = None, name_unread: Callable[[str], None] = lambda part: None
) -> list[Entry]:
    """One entry per claim that has a 納得度 line. An untouched form has none to give."""
    form = _split(text)
    outside = sorted([*form.header, *form.closing, *form.elsewhere])
    strays = [
        number
        for number, line in outside
        if RATING.match(plain(line)) and not is_untouched(after(line, ":："))
    ]
    if not strays and not any("rating" in claim.parts for claim in form.claims):
        raise SkippedFileError("not a feedback form: it has no 納得度 line")
    shared, entries = _sheet_fields(form, tree_ticker)
    stray = Problem("stands under no claim; restore its heading `### #1: …`", "納得度")
    entries += [Entry(f"line {number}", shared, stray) for number in strays]
    is_touched = bool(entries or shared.get("overall_feedback"))
    unread = list(_unread_parts(form))
    bold = []
    for claim in form.claims:
        if claim.parts.keys() <= {"report"}:
            continue
        answers, problem = claim.answers()
        is_touched = is_touched or bool(problem) or any(value not in (None, "") for value in answers.values())
        if not answers.get("y_confidence"):
            bold += [f"the bold {value}% of claim {claim.claim_id}" for value in claim.emphasised_ratings()]
        fields = {
            "claim_id": claim.claim_id,
            "claim_text": claim.claim_text,
            "ai_confidence": claim.ai_score,
            "rule": claim.text("rule", " "),
        }
        place = f"line {claim.line}, claim {claim.claim_id}"
        entries.append(Entry(place, shared | fields | answers, _fault(claim, shared) or problem))
    if not is_touched:
        kind = SkippedFileError if bold else BlankFormError
        raise kind("a blank form: nothing is marked or written (bold is not a mark)")
    for part in [*unread, *(f"{value} (bold is not a mark)" for value in bold)]:
        name_unread(part)
    return entries


def _fault(claim: FormClaim, shared: dict[str, Any]) -> Problem | None:
    if claim.scale_count > 1 or len(set(claim.parts.get("ai_confidence", ()))) > 1:
        return Problem("a score stands twice under one heading; give each claim its own")
    if "rating" not in claim.parts:
        return Problem("the line is missing; restore `**納得度:**`", "納得度")
    if "cycle" not in shared:
        return Problem("the form does not say; add a line `サイクル: 1` above the first claim", "cycle")
    return None


def _split(text: str) -> _Form:
    lines = list(enumerate(re.split(r"\r\n|\r|\n", text), start=1))
    form = _Form()
    inside: FormClaim | list[Line] = form.header
    level = 0
    for number, line in lines:
        simple = plain(line)
        heading = _HEADING.match(simple)
        if re.fullmatch("<!--.*-->", simple):
            form.elsewhere.append((number, line))
            continue
        if claim := _CLAIM.match(simple):
            title = _unescaped(after(line, ":：") if ":" in simple else claim[4]).strip()
            level = len(claim[1])
            form.claims.append(inside := FormClaim(number, _unescaped(claim[2] or claim[3]), title))
            continue
        if heading and OVERALL_HEADING in heading[2]:
            inside, level = form.closing, len(heading[1])
            continue
        if (
            heading
            and len(heading[1]) <= level
            and not _goes_on(inside, len(heading[1]) == level, lines, number)
        ):
            inside = form.elsewhere
        if isinstance(inside, FormClaim):
            inside.add(line)
        else:
            inside.append((number, line))
    return form


def _goes_on(inside: object, is_on_its_level: bool, lines: list[Line], number: int) -> bool:
    """Whether the heading on line `number` is Y's own, within an answer, rather than the claim's end."""
    if not isinstance(inside, FormClaim) or inside.is_ruled_off:
        return False
    for index in range(number, len(lines)):
        text = plain(lines[index][1])
        if (
            _CLAIM.match(text)
            or RATING.match(text)
            or OVERALL_HEADING in text
            or index > number + _LOOK_AHEAD
        ):
            break
        if is_form_line(text) or (RULER.fullmatch(text) and index > number + 1 and inside.current):
            return True
    return is_on_its_level and inside.current == "y_comment" and not inside.text("y_comment")


def _unread_parts(form: _Form) -> Iterator[str]:
    """Text that may be Y's and belongs to no field."""
    above = [line for line in form.header if not _header_field(line[1]) and not _INSTRUCTION.match(line[1])]
    outside = [*above, *(line for line in form.elsewhere if not _HEADING.match(line[1]))]
    if numbers := [str(number) for number, line in sorted(outside) if re.search(r"\w", plain(line))]:
        yield f"line(s) {_some(numbers)} (under no claim)"
    if ids := [claim.claim_id for claim in form.claims if claim.text("report")]:
        yield f"the text above 納得度 in claim(s) {_some(ids)}"


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _LINES_NAMED} more" if len(names) > _LINES_NAMED else ""
    return ", ".join(names[:_LINES_NAMED]) + more


def _sheet_fields(form: _Form, tree_ticker: str | None) -> tuple[dict[str, Any], list[Entry]]:
    """The fields of the whole sheet, and an entry for each fault in them."""
    shared: dict[str, Any] = {}
    faults = []
    for number, line in form.header:
        name, value = _header_field(line) or ("", "")
        if value and shared.setdefault(name, value) != value:
            problem = Problem(f"an earlier line has {shown(shared[name])}", name, shown(value))
            faults.append(Entry(f"line {number}", shared, problem))
    shared.setdefault("ticker", tree_ticker)
    try:
        shared["overall_feedback"] = _overall([line for _, line in form.closing])
    except MarkError as error:
        faults.append(Entry(OVERALL_HEADING, shared, Problem(str(error))))
    return shared, faults


def _header_field(line: str) -> tuple[str, str] | None:
    for name, labels in _HEADER.items():
        if match := re.fullmatch(rf"(?:- )?(?:{labels}) ?(?:\(任意\))? ?: ?(.*)", plain(line), re.IGNORECASE):
            return name, _unescaped(match[1])
    return None


def _overall(lines: list[str]) -> str:
    """The ticked choice, then the free text. The unticked 概ね沿っている must not get in."""
    boxes, written = [], []
    for line in lines:
        if line.lstrip().startswith("**") and _CLOSING_LABEL.match(plain(line)):
            line = after(line, ":：?？")
        if starts_with_box(line, OVERALL):
            boxes.append(line)
            line = beside_boxes(line, OVERALL)
        if re.search(r"[^\W_]", plain(line)) and not _HEADING.match(line):
            written.append(line.strip())
    return "\n".join(filter(None, [ticked("\n".join(boxes), OVERALL), *written]))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(\W|_)", r"\1", text)

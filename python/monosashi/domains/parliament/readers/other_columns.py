"""Columns that a plain format does not have: read under their usual other names, else named as unread."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache

from monosashi.ingest.files import InputFile
from monosashi.ingest.reader import Entry, Problem
from monosashi.ingest.tables import column_name

_OTHER_NAMES = {
    "answer": "答弁 答弁書 答弁本文 答弁内容 回答 answer_text answer_body response reply",
    "answer_is_excerpt": "抜粋 答弁抜粋 is_excerpt is_answer_excerpt is_truncated answer_is_truncated",
    "answered_on": "答弁日 答弁年月日 答弁書受領日 回答日 answer_date answered_at",
    "house": "院 議院 院名 chamber",
    "is_forecast": "予測フラグ is_projection is_projected is_estimate is_estimated",
    "session": "回次 国会回次 審議回次 diet_session",
    "stance": "立場 スタンス 賛否 stance_label",
    "submitted_on": "提出日 提出年月日 submitted_at submitted_date submission_date",
    "weight": "重み 重み付け ウェイト ウエイト w_bill w_amend bill_weight amendment_weight",
}
_FIELDS = {name: field for field, names in _OTHER_NAMES.items() for name in names.split()}
_MOST_NAMED = 50


def with_own_names(file: InputFile, entry: Entry, fields: Collection[str]) -> Entry:
    """The entry with each cell under the name of its field. The file names the columns that have none."""
    if not isinstance(entry.value, Mapping) or all(name in fields for name in entry.value):
        return entry
    cells, problem = dict(entry.value), entry.problem
    for name, cell in entry.value.items():
        if name in fields or cell in (None, ""):
            continue
        field = _field(name)
        if field is None or field not in fields:
            if len(file.unread) < _MOST_NAMED:
                file.name_unread(f"the column {name[:60]}")
        elif cells.get(field) in (None, "", cell):
            cells[field] = cells.pop(name)
        else:
            problem = problem or Problem(f"differs from {field}, which means the same; keep one", name)
    return replace(entry, value=cells, problem=problem)


@lru_cache(maxsize=1024)
def _field(name: str) -> str | None:
    return _FIELDS.get(column_name(name))

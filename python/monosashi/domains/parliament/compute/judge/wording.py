"""Wording as sparse rows of hashed character n-grams.

Japanese marks a promise, a denial or a past act at the end of a sentence, so the end is hashed apart from
the rest. A sentence's skeleton, in which every run of kanji is one sign, lets 「…を公表する予定です」 teach
something about 「…を撤去する予定です」.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from pyarrow import compute
from scipy import sparse

BUCKETS = 1 << 22
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SHIFT = np.uint64(64 - 22)


class Zone(NamedTuple):
    """Some texts, one for each row, and the lengths of the n-grams to take from them."""

    texts: Sequence[str]
    sizes: Iterable[int]


def sentence_rows(sentences: pa.Array) -> sparse.csr_array:
    texts = _folded(sentences)
    return _hashed(
        Zone([f"{text[-14:]}$" for text in texts], (2, 3, 5, 7)),
        Zone([text[-36:] for text in texts], (2, 3)),
        Zone(texts, (2, 4)),
        Zone([f"^{text[:7]}" for text in texts], (2, 4)),
        Zone([f"{text[-16:]}$" for text in _skeletons(texts)], (4, 6)),
    )


def request_rows(asking: Sequence[str], lead_up: Sequence[str]) -> sparse.csr_array:
    texts, before = _folded(pa.array(asking, pa.string())), _folded(pa.array(lead_up, pa.string()))
    return _hashed(
        Zone([f"{text[-24:]}$" for text in texts], (2, 3, 5)),
        Zone([text[-70:] for text in texts], (1, 2, 3)),
        Zone([text[-260:] for text in texts], (2,)),
        Zone([f"{one}。{text}"[-90:] for one, text in zip(before, texts, strict=True)], (2, 4)),
        Zone([text[-160:] for text in before], (2,)),
    )


def element_rows(elements: pa.RecordBatch) -> sparse.csr_array:
    own, before, after = (_folded(elements[name]) for name in ("wording", "text_before", "text_after"))
    return _hashed(
        Zone([f"{text[-6:]}$" for text in own], (2, 3)),
        Zone([f"^{text[:5]}" for text in after], (2, 3, 4)),
        Zone([text[:22] for text in after], (2, 3)),
        Zone([f"{text[-8:]}$" for text in before], (2, 3)),
        Zone([f"{text[-10:]}$" for text in after], (3, 5)),
    )


def _folded(texts: pa.Array) -> list[str]:
    """Every number becomes 0, and the Diet's 御 the assemblies' ご."""
    numbers = (
        "[0-9０-９][0-9０-９,.．、]*[万億兆千]*|[〇一二三四五六七八九十百千万億兆・]{2,}|[三四五六七八九]"
    )
    plain = compute.replace_substring(compute.replace_substring_regex(texts, numbers, "0"), "御", "ご")
    return list(plain.to_pylist())


def _skeletons(texts: Sequence[str]) -> list[str]:
    ends = pa.array([text[-40:] for text in texts], pa.string())
    return list(compute.replace_substring_regex(ends, r"[\p{Han}\p{Katakana}ー]{2,}", "K").to_pylist())


def _hashed(*zones: Zone) -> sparse.csr_array:
    """A row per text, with a 1 in the bucket of each of its n-grams."""
    count, keys = len(zones[0].texts), []
    for number, (texts, sizes) in enumerate(zones, 1):
        points = np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32).astype(np.uint64)
        rows = np.repeat(np.arange(count, dtype=np.uint64), [len(text) for text in texts])
        hashes = np.full(len(points), number << 32, np.uint64)
        for size in range(1, max(sizes) + 1):
            rest = points[size - 1 :]
            hashes = (hashes[: len(rest)] ^ rest) * _MULTIPLIER
            if size in sizes:
                ending = rows[size - 1 :]
                keys.append((ending * np.uint64(BUCKETS) | hashes >> _SHIFT)[rows[: len(rest)] == ending])
    ordered = np.sort(np.concatenate(keys)).astype(np.int64)
    distinct = ordered[np.diff(ordered, prepend=-1) > 0]
    starts = np.searchsorted(distinct, np.arange(count + 1) * BUCKETS)
    return sparse.csr_array(
        (np.ones(len(distinct), np.float32), distinct % BUCKETS, starts), (count, BUCKETS)
    )

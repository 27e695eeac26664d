"""Scores as functions of the weights of their units, which is all that resampling needs to know of them.

A unit is a meeting, a written question or a bill. A score is a sum of terms. A term is Σ amount over its
units or, where they have a base, Σ amount / Σ base.
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse

from monosashi.core.fingerprints import rows_hash
from monosashi.modelkit.reuse import reusing
from monosashi.modelkit.types import Connection, Relation

Floats = NDArray[np.float64]
_PARTS = ("term", "unit", "amount", "base", "evidence_count", "is_resampled")


@dataclass(frozen=True)
class Evidence:
    scores: pa.Table
    """The first row of each score."""
    units: list[str]
    amounts: sparse.csr_array
    """Terms × units, like `bases`."""
    bases: sparse.csr_array
    is_ratio: NDArray[np.bool_]
    terms: sparse.csr_array
    """Scores × terms: 1 where the term is the score's."""

    @classmethod
    def of(cls, rows: pa.Table) -> "Evidence":
        """`rows` has one row per key, `term` and `unit`, in that order, with `amount` and `base`."""
        opens_score = _changes(rows, key_of(rows.column_names))
        term_starts = np.flatnonzero(opens_score | _changes(rows, ["term"]))
        units = rows["unit"].combine_chunks().dictionary_encode()
        places = (units.indices.to_numpy(), np.append(term_starts, len(rows)))
        count = len(term_starts)
        score_starts = np.append(np.flatnonzero(opens_score[term_starts]), count)
        return cls(
            rows.filter(opens_score),
            units.dictionary.to_pylist(),
            sparse.csr_array((rows["amount"].to_numpy(), *places)),
            sparse.csr_array((rows["base"].fill_null(0).to_numpy(), *places)),
            rows["base"].is_valid().to_numpy()[term_starts],
            sparse.csr_array((np.ones(count), np.arange(count), score_starts)),
        )

    def take(self, scores: NDArray[np.intp]) -> "Evidence":
        """Some of the scores, over the same units."""
        terms = self.terms[scores]
        kept = terms.indices
        return Evidence(
            self.scores.take(scores),
            self.units,
            self.amounts[kept],
            self.bases[kept],
            self.is_ratio[kept],
            sparse.csr_array((terms.data, np.arange(len(kept)), terms.indptr)),
        )

    @property
    def unit_counts(self) -> NDArray[np.intp]:
        """Of each term."""
        return np.asarray(np.diff(self.amounts.indptr), np.intp)

    def term_values(self, weights: Floats, is_ratio: NDArray[np.bool_]) -> Floats:
        """Terms × draws, for units × draws of weights. A ratio none of whose units has weight is NaN."""
        values: Floats = self.amounts @ weights
        with np.errstate(invalid="ignore"):
            values[is_ratio] /= self.bases[is_ratio] @ weights
        return values


def key_of(columns: Sequence[str]) -> list[str]:
    """The columns that say whose score it is, which one, and over which session or term of office."""
    return [column for column in columns if column not in _PARTS]


def in_changed_periods(
    connection: Connection,
    last: Relation | None,
    compute: Callable[[Relation, Relation, str], pa.Table],
    evidence: Relation,
    parameters: Relation,
    period: str = "session",
) -> pa.Table:
    """`compute(evidence, parameters, period)`, with the rows of `last` for each unchanged period."""

    def compute_some(periods: Relation) -> pa.Table:
        return compute(evidence.set_alias("evidence").join(periods, period, how="semi"), parameters, period)

    fingerprints = evidence.aggregate(f"{period}, {rows_hash()} as fingerprint", period)
    return reusing(connection, last, fingerprints, compute_some, parameters)


def by_period(evidence: Relation, period: str) -> Iterator[Evidence]:
    order = ", ".join([*key_of(evidence.columns), "term", "unit"])
    for (value,) in evidence.select(period).distinct().order(period).fetchall():
        yield Evidence.of(evidence.filter(f"{period} = '{value}'").order(order).to_arrow_table())


def no_rows(evidence: Relation, key: Sequence[str], figures: Mapping[str, pa.DataType]) -> pa.Table:
    """An empty result, with the `key` columns of `evidence` and then `figures`."""
    schema = evidence.select(", ".join(key)).limit(0).to_arrow_table().schema
    return pa.schema([*schema, *figures.items()]).empty_table()


def shuffles(values: Floats, units: Sequence[str], seed: int) -> Floats:
    """Units × draws: each unit's own order of `values`, which depends on its name and the seed alone."""
    rows = np.empty((len(units), len(values)))
    for row, unit in zip(rows, units, strict=True):
        digest = hashlib.sha256(f"{seed}/{unit}".encode()).digest()
        row[:] = np.random.default_rng(int.from_bytes(digest[:16])).permutation(values)
    return rows


def _changes(rows: pa.Table, columns: Sequence[str]) -> NDArray[np.bool_]:
    changes = np.zeros(len(rows), bool)
    changes[0] = True
    for column in columns:
        changes[1:] |= pc.not_equal(rows[column][1:], rows[column][:-1]).to_numpy()
    return changes

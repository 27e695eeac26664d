"""How well a score from half of a session's meetings agrees with that from the other half."""

import numpy as np
import pyarrow as pa

from monosashi.domains.parliament.compute.uncertainty.evidence import Evidence, Floats, by_session, shuffles
from monosashi.modelkit.parameters import parameter
from monosashi.modelkit.types import Relation

_SCHEMA = pa.schema(
    {
        "session": pa.int32(),
        "house": pa.string(),
        "score": pa.string(),
        "member_count": pa.int64(),
        "mean_evidence_count": pa.float64(),
        "half_correlation": pa.float64(),
    }
)


def split_halves(evidence: Relation, parameters: Relation) -> pa.Table:
    split_count, seed = int(parameter(parameters, "split_count")), int(parameter(parameters, "random_seed"))
    tables = [half_correlations(session, split_count, seed) for session in by_session(evidence)]
    return pa.concat_tables([_SCHEMA.empty_table(), *tables])


def half_correlations(evidence: Evidence, split_count: int, seed: int) -> pa.Table:
    """Per house and score, r over all splits in which a member has the whole score in both halves."""
    in_first = shuffles((np.arange(split_count) % 2).astype(np.float64), evidence.units, seed)
    first, second = _half_scores(evidence, in_first), _half_scores(evidence, 1 - in_first)
    is_paired = ~np.isnan(first + second)
    numbered = evidence.scores.append_column("row", pa.array(np.arange(len(first))))
    groups = numbered.group_by(["session", "house", "score"], use_threads=False).aggregate([("row", "list")])
    counts = evidence.scores["evidence_count"].to_numpy()
    found = []
    for group in groups.to_pylist():
        rows = np.array(group["row_list"])
        rows = rows[is_paired[rows].any(axis=1)]
        if len(rows):
            paired = is_paired[rows]
            group["member_count"], group["mean_evidence_count"] = len(rows), counts[rows].mean()
            group["half_correlation"] = _correlation(first[rows][paired], second[rows][paired])
            found.append(group)
    return pa.Table.from_pylist(found, _SCHEMA)


def _half_scores(evidence: Evidence, is_inside: Floats) -> Floats:
    """A half's units count twice, so that inside P6 sums weigh against ratios as in the whole."""
    scores: Floats = evidence.terms @ evidence.term_values(2 * is_inside, evidence.is_ratio)
    holds = evidence.amounts.copy()
    holds.data[:] = 1
    return np.where(evidence.terms @ (holds @ is_inside) > 0, scores, np.nan)


def _correlation(first: Floats, second: Floats) -> float | None:
    """The halves are interchangeable, so they share one mean and one variance."""
    both = np.concatenate([first, second])
    if round(both.std(), 9) == 0:
        return None
    return float(np.mean((first - both.mean()) * (second - both.mean())) / both.var())

"""Bradley–Terry ratings from who beat whom."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import optimize, sparse, special

Vector = NDArray[np.float64]
_SCHEMA = pa.schema({"participant": pa.string(), "rating": pa.float64(), "rating_pool": pa.string()})


def bradley_terry(pairings: pa.Table, prior_draws: float) -> pa.Table:
    """Each participant's log-odds of beating a reference opponent, whose rating is 0.

    `pairings` has `participant`, `opponent`, `debate_count` and `win_count` (the participant's; a draw is
    half), with each pair once. Everyone is also given `prior_draws` draws with the reference, which keeps
    the rating of the unbeaten finite and makes the optimum unique. Time and memory grow with the pairs.
    """
    count = pairings.num_rows
    if not count:
        return _SCHEMA.empty_table()
    ends = np.array(pairings["participant"].to_pylist() + pairings["opponent"].to_pylist(), dtype=object)
    names, index = np.unique(ends, return_inverse=True)
    between = sparse.csr_array((np.repeat([1.0, -1.0], count), (np.tile(np.arange(count), 2), index)))
    design = sparse.vstack([between, sparse.eye_array(len(names))], format="csr")
    played = np.append(pairings["debate_count"].to_numpy(), np.full(len(names), prior_draws))
    won = np.append(pairings["win_count"].to_numpy(), np.full(len(names), prior_draws / 2))

    def loss(ratings: Vector) -> tuple[float, Vector]:
        lead = design @ ratings
        return (
            float(np.sum(played * np.logaddexp(0, lead) - won * lead)),
            design.T @ (played * special.expit(lead) - won),
        )

    def curvature(ratings: Vector) -> sparse.csr_array:
        chance = special.expit(design @ ratings)
        return design.T @ sparse.diags_array(played * chance * (1 - chance)) @ design

    fit = optimize.minimize(
        loss, np.zeros(len(names)), jac=True, hess=curvature, method="Newton-CG", options={"xtol": 1e-10}
    )
    _, pool = sparse.csgraph.connected_components(between.T @ between, directed=False)
    _, first_of_pool = np.unique(pool, return_index=True)
    return pa.table([names, fit.x, names[first_of_pool[pool]]], schema=_SCHEMA)

"""The fitted models, and the two forms that they take."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from monosashi.domains.parliament.compute.judge.inputs import Reals
from monosashi.domains.parliament.compute.judge.wording import BUCKETS

WEIGHTS_FILE = Path(__file__).parent / "weights.npz"
_FEATURES_AT_ONCE = 48
Arrays = Mapping[str, NDArray[Any]]


class Models(Protocol):
    """Each method gives a row of class probabilities for each row of its input.

    The fitting script passes its own, which fits each model as it is asked for.
    """

    def linear(self, names: tuple[str, ...], rows: sparse.csr_array) -> list[Reals]:
        """Logistic regressions over the same hashed n-grams."""

    def network(self, name: str, features: Mapping[str, Reals]) -> Reals:
        """A network with one hidden layer over named features."""


class Fitted:
    def __init__(self, arrays: Arrays) -> None:
        self._models: dict[str, dict[str, NDArray[Any]]] = defaultdict(dict)
        for key, array in arrays.items():
            name, part = key.split(".")
            self._models[name][part] = array
        for weights in self._models.values():
            if "bucket_steps" in weights:
                weights["places"] = bucket_places(np.cumsum(weights["bucket_steps"]))
            if "codes" in weights:
                weights["codes"] = np.ascontiguousarray(weights["codes"], np.float32)

    def linear(self, names: tuple[str, ...], rows: sparse.csr_array) -> list[Reals]:
        known = known_rows(rows, self._models[names[0]]["places"])
        return [regressed(known, self._models[name]) for name in names]

    def network(self, name: str, features: Mapping[str, Reals]) -> Reals:
        return passed(features, self._models[name])


def regressed(rows: sparse.csr_array, weights: Arrays) -> Reals:
    """Class probabilities from a regression for each class, or from one that tells two classes apart."""
    each = special.expit((rows @ weights["codes"]) * weights["scale"] + weights["bias"])
    return (
        np.hstack([1 - each, each])
        if each.shape[1] == 1
        else np.asarray(each / each.sum(axis=1, keepdims=True))
    )


def passed(features: Mapping[str, Reals], weights: Arrays) -> Reals:
    """Class probabilities from a network."""
    names, hidden = weights["features"], weights["first_bias"]
    for start in range(0, len(names), _FEATURES_AT_ONCE):
        some = slice(start, start + _FEATURES_AT_ONCE)
        hidden = (
            hidden + np.array([features[name] for name in names[some]], np.float64).T @ weights["first"][some]
        )
    hidden = np.maximum(hidden, 0)
    # Rounded, because the last digits of a matrix product depend on how many rows it has.
    return np.asarray(special.softmax((hidden @ weights["second"] + weights["bias"]).round(5), axis=1))


@cache
def fitted() -> Fitted:
    with np.load(WEIGHTS_FILE) as stored:
        return Fitted(dict(stored))


def bucket_places(buckets: NDArray[np.integer]) -> NDArray[np.int32]:
    """For every bucket, its place among `buckets`, or −1."""
    places = np.full(BUCKETS, -1, np.int32)
    places[buckets] = np.arange(len(buckets))
    return places


def known_rows(rows: sparse.csr_array, places: NDArray[np.int32]) -> sparse.csr_array:
    """The columns that have a place. A row is scaled down the more n-grams it has, known or not."""
    columns, sizes = places[rows.indices], np.diff(rows.indptr)
    known = np.flatnonzero(columns >= 0)
    starts = known.searchsorted(rows.indptr).astype(np.int32)
    values = np.repeat(((sizes + 100.0) ** -0.5).astype(np.float32), np.diff(starts))
    return sparse.csr_array((values, columns[known], starts), (len(sizes), places.max() + 1))

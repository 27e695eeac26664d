"""The velocity field of one window: local linear fits on a grid, and their range under shuffled time."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array = NDArray[np.float64]
_NOTHING = 1e-12
_MOVES_AT_ONCE = 4096
_MOMENTS = 3 * 5  # (1, x₁, x₂) × (1, x₁, x₂, v₁, v₂)


@dataclass(frozen=True)
class Grid:
    """`size` × `size` cells, out to `reach` times `spread` from `centre`. The outer ones have no far edge."""

    centre: Array
    spread: Array
    size: int
    reach: float

    @classmethod
    def around(cls, positions: Array, size: int, reach: float) -> "Grid":
        return cls(positions.mean(axis=0), np.maximum(positions.std(axis=0), 1e-6), size, reach)

    @cached_property
    def indices(self) -> NDArray[np.intp]:
        """Each cell's place along the two axes, from 0."""
        return np.indices((self.size, self.size)).reshape(2, -1).T

    @cached_property
    def offsets(self) -> Array:
        """From the grid's centre to each cell's."""
        return np.asarray((self.indices + 0.5 - self.size / 2) * self._width)

    def cell_of(self, offsets: Array) -> NDArray[np.intp]:
        places = np.clip(np.floor((offsets / self._width + self.size / 2).round(9)), 0, self.size - 1)
        return np.asarray(places @ [self.size, 1], np.intp)

    def kernel(self, bandwidth: float) -> Array:
        """The weight that each cell's fit gives to each cell's moves: 1 for its own."""
        steps = (self.offsets[:, None] - self.offsets) / (self.spread * bandwidth)
        return np.asarray(np.exp(-0.5 * (steps**2).sum(axis=2)))

    @property
    def _width(self) -> Array:
        return self.spread * 2 * self.reach / self.size


class FitSettings(NamedTuple):
    bandwidth: float
    min_cell_authors: float
    shuffle_count: int
    significance_level: float


class Field(NamedTuple):
    """`cells` and `window` hold divergence and curl, each as value, shuffled low and shuffled high.

    Whatever cannot be fitted is NaN.
    """

    author_counts: Array
    nearby_authors: Array
    velocities: Array
    cells: Array
    window: Array


def fit_field(
    starts: Array, ends: Array, grid: Grid, settings: FitSettings, rng: np.random.Generator
) -> Field:
    """Fits velocity on starting position around each cell. The window's value is the mean over its authors.

    The arrays here run over the real order of time and then the shuffled ones, and next over the cells.
    """
    sums = _shuffled_sums(starts - grid.centre, ends - starts, grid, settings.shuffle_count, rng)
    counts = sums[..., 0]
    kernel = grid.kernel(settings.bandwidth * len(starts) ** (-1 / 6))
    smoothed = (kernel @ sums).reshape(*counts.shape, 3, 5)
    nearby = smoothed[..., 0, 0]
    moments = smoothed / np.maximum(nearby, _NOTHING)[..., None, None]
    means = moments[..., 0, 1:]
    covariances = moments[..., 1:, 1:] - means[..., :2, None] * means[..., None, :]
    (a, b), (_, d) = np.moveaxis(covariances[..., :2], (2, 3), (0, 1))
    determinant = a * d - b * b
    is_fitted = (nearby.round(9) >= settings.min_cell_authors) & (
        determinant > 1e-9 * grid.spread.prod() ** 2
    )
    inverse = np.array([[d, -b], [-b, a]]) / np.where(is_fitted, determinant, np.nan)
    jacobian = np.einsum("jksc,scki->ijsc", inverse, covariances[..., 2:])  # ∂Vᵢ/∂xⱼ

    cells = np.array([jacobian[0, 0] + jacobian[1, 1], jacobian[1, 0] - jacobian[0, 1]])
    weights = counts * is_fitted
    totals = weights.sum(axis=1)
    window = np.nansum(cells * weights, axis=2) / np.where(totals > 0, totals, np.nan)
    velocities = means[0, :, 2:] + np.einsum("ijc,cj->ci", jacobian[:, :, 0], grid.offsets - means[0, :, :2])
    level = settings.significance_level
    ranged = _with_range(cells.transpose(2, 0, 1), level)
    return Field(counts[0], nearby[0], velocities, ranged, _with_range(window, level))


def _shuffled_sums(
    starts: Array, velocities: Array, grid: Grid, count: int, rng: np.random.Generator
) -> Array:
    """Each cell's sums for a least-squares fit: as observed, and with a random half of the moves reversed.

    The drift that all authors share is not reversed, or it would pass for a spread of their velocities.
    """
    drift = velocities.mean(axis=0)
    sums = np.zeros((grid.size**2 * _MOMENTS, 1 + count))
    for first in range(0, len(starts), _MOVES_AT_ONCE):
        start, velocity = (each[first : first + _MOVES_AT_ONCE] for each in (starts, velocities))
        is_reversed = rng.integers(2, size=(len(start), 1 + count), dtype=np.bool_)
        is_reversed[:, 0] = False
        forward = _moments(start, velocity, grid)
        backward = _moments(start + velocity - drift, 2 * drift - velocity, grid)
        sums += forward.sum(axis=1)[:, None] + (backward - forward) @ is_reversed.astype(np.float64)
    return sums.T.reshape(1 + count, grid.size**2, _MOMENTS)


def _moments(starts: Array, velocities: Array, grid: Grid) -> sparse.csc_array:
    """A column per move, with its products in the rows of the cell where it starts."""
    terms = np.column_stack([np.ones(len(starts)), starts, velocities])
    products = (terms[:, :3, None] * terms[:, None, :]).ravel()
    rows = (grid.cell_of(starts)[:, None] * _MOMENTS + np.arange(_MOMENTS)).ravel()
    shape = (grid.size**2 * _MOMENTS, len(starts))
    return sparse.csc_array((products, rows, np.arange(len(starts) + 1) * _MOMENTS), shape=shape)


def _with_range(values: Array, level: float) -> Array:
    """Along the last axis, from the real value and the shuffled ones to the real value and their range.

    The ends are order statistics, so noise falls outside with a chance of at most `level`. Too few
    shuffles for that give no range.
    """
    real, shuffled = values[..., :1], np.sort(values[..., 1:])  # NaN sorts last
    count = np.isfinite(shuffled).sum(axis=-1, keepdims=True)
    rank = np.floor(((count + 1) * level / 2).round(9)).astype(np.intp)
    has_range = (rank > 0) & np.isfinite(real)
    ends = np.take_along_axis(shuffled, np.concatenate([rank - 1, count - rank], -1) * has_range, -1)
    return np.concatenate([real, np.where(has_range, ends, np.nan)], axis=-1)

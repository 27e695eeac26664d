"""The meaning of passages, which are weighted sets of sentences, and vectors in Arrow's columns."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import compute
from scipy import sparse

from monosashi.text.vectors.encoders import Codes


def passage_vectors(
    codes: Codes, lengths: NDArray[np.float64], passages: NDArray[np.integer], count: int
) -> NDArray[np.float64]:
    """For each of `count` passages, the sum of its sentences' directions, each drawn out to its length."""
    sizes = np.sqrt(np.einsum("ij,ij->i", codes, codes, dtype=np.int32))
    scales = lengths / np.where(sizes > 0, sizes, 1)
    shares = sparse.csr_array((scales, (passages, np.arange(len(codes)))), shape=(count, len(codes)))
    return np.asarray(shares @ codes)


def to_codes(column: pa.Array) -> Codes:
    """From a column of at least one vector, none of them null."""
    width = compute.binary_length(column[0]).as_py()
    packed = column.cast(pa.binary(width))
    codes = np.frombuffer(packed.buffers()[1], np.int8, len(packed) * width, packed.offset * width)
    return codes.reshape(len(packed), width)


def to_column(codes: Codes) -> pa.Array:
    packed = pa.Array.from_buffers(pa.binary(codes.shape[1]), len(codes), [None, pa.py_buffer(codes.ravel())])
    return packed.cast(pa.binary())

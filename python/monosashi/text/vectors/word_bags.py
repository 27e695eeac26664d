"""The distinct words of many sentences at once."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import compute
from scipy import sparse

from monosashi.text.vectors.reference import word_weights


class WordBags(NamedTuple):
    """`holds` has a row per sentence and a 1 in the column of each of its words.

    Columns are in the words' own order, so a sum along a row is the same whatever else is in the batch.
    """

    vocabulary: list[str]
    holds: sparse.csr_array

    def information(self) -> NDArray[np.float64]:
        """The length of each sentence's TF-IDF vector."""
        return np.asarray(np.sqrt(self.holds @ np.square(word_weights(self.vocabulary))))


def word_bags(words: pa.ListArray) -> WordBags:
    encoded = compute.dictionary_encode(words.flatten())
    order = compute.sort_indices(encoded.dictionary)
    columns = np.argsort(order.to_numpy())[encoded.indices.to_numpy()]
    starts = words.offsets.to_numpy()
    entries = (np.ones(len(columns), np.float32), columns, starts - starts[0])
    holds = sparse.csr_array(entries, shape=(len(words), len(order)))
    holds.sum_duplicates()
    holds.data[:] = 1
    return WordBags(encoded.dictionary.take(order).to_pylist(), holds)

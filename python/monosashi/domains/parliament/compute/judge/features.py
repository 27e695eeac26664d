"""The named numbers that the judge's networks take, for pairs, requests and elements."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

import numpy as np
from scipy import special

from monosashi.domains.parliament.compute.judge import cues
from monosashi.domains.parliament.compute.judge.inputs import Exchanges, Flags, Reals, Rows, column
from monosashi.domains.parliament.compute.judge.overlap import is_numbered, may_respond, overlap_features

Features = dict[str, Reals]
_ENTRIES = ("money", "share", "tenths", "count", "duration", "day", "month", "year", "law", "measure")
# The cue of a request, and that of the sentence which it calls for.
_FITS = {"when": "time", "how_much": "amount", "share": "share", "why": "reason", "basis": "law"}
_FITS |= {"confirm": "affirms", "polar": "negative", "view": "view", "state": "ongoing", "plan": "ahead"}


class Gathered(Mapping[str, Reals]):
    """Several sets of features, each at some of its rows. A feature is copied only while it is in use.

    A long plenary exchange has very many pairs, and most of their features are a request's or a sentence's.
    """

    def __init__(self, *parts: tuple[Features, Rows | slice]) -> None:
        self._sources = {
            name: (values, rows) for features, rows in parts for name, values in features.items()
        }

    def __getitem__(self, name: str) -> Reals:
        values, rows = self._sources[name]
        return values[rows]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def held_elements(exchanges: Exchanges) -> Features:
    """Whether each sentence names a time to come, a time gone by, or money."""
    held = element_kinds(exchanges)
    count = len(exchanges.sentences)
    return {
        f"holds_{name}": np.minimum(np.bincount(exchanges.element_sentences, held[f"is_{name}"], count), 1.0)
        for name in ("ahead", "due", "past", "money")
    }


def element_kinds(exchanges: Exchanges) -> Features:
    table = exchanges.elements
    entry, kind = column(table, "entry"), column(table, "kind")
    is_past: Flags = np.asarray(table["is_past"].fill_null(False))
    is_ahead = ((kind == "deadline") & ~is_past) * 1.0
    after = cues.matches(table["text_after"], cues.AFTER_ELEMENT)
    return (
        {f"is_{name}": (entry == name) * 1.0 for name in _ENTRIES}
        | prefixed("then", after)
        | {
            "is_amount": (kind == "amount") * 1.0,
            "is_name": (kind == "named_measure") * 1.0,
            "is_past": is_past * 1.0,
            "is_ahead": is_ahead,
            "is_due": is_ahead * after["due"],
        }
    )


def pair_features(exchanges: Exchanges, request: Features, sentence: Features) -> Features:
    pairs, sentences, counts = exchanges.pairs, exchanges.pair_sentences, exchanges.passage_requests
    features = overlap_features(exchanges)
    request_place = ((counts.places + 0.5) / counts.sizes[counts.of])[pairs.of]
    features["apart"] = np.abs(request_place - sentence["place"][sentences])
    for asked, said in _FITS.items():
        features[f"fits_{asked}"] = request[f"asks_{asked}"][pairs.of] * sentence[f"says_{said}"][sentences]
    # An item number says more surely than any shared word that a sentence is on its request.
    on_request = np.where(is_numbered(exchanges), may_respond(exchanges), features["chained"])
    features |= {"chained": on_request, "chained_log": np.log(on_request + 1e-3)}
    for name in ("response_decides", "chance_deferred", "chance_rejected", "chance_refused", "commits_words"):
        values = sentence[name][sentences]
        values = values if name.startswith("chance") else special.expit(values)
        features[f"rival_{name}"] = pairs.max(values * on_request)[pairs.of] - values * on_request
    return features


def pooled_features(
    exchanges: Exchanges, pair: Mapping[str, Reals], responds: Reals, decides: Reals, urged: Reals
) -> Features:
    """For each request, what the sentences that respond to it are like."""
    pairs = exchanges.pairs
    attention = decides**2 / (pairs.sum(decides**2) + 1e-9)[pairs.of]
    features = {f"deciding_{name}": pairs.sum(attention * values) for name, values in pair.items()}
    for name, values in chain(pair.items(), [("chance_commits", special.expit(pair["commits"]))]):
        if name.startswith(("chance_", "says_", "fits_")) or name.endswith(("cosine", "share_of_request")):
            features[f"any_{name}"] = pairs.max(responds * values)
        if name.startswith(("chance_", "role_")):
            features[f"mean_{name}"] = pairs.sum(responds * values) / (pairs.sum(responds) + 0.1)
    for name in (
        "chance_considers",
        "chance_strives",
        "chance_objects",
        "chance_undertakes",
        "chance_states",
    ):
        features[f"urged_{name}"] = features[f"deciding_{name}"] * urged
    return features | {
        "responding": np.log(pairs.sum(responds) + 0.1),
        "best_responds": pairs.max(responds),
        "best_decides": pairs.max(decides),
        "all_decide": pairs.sum(decides),
    }


def element_fits(element: Features) -> Features:
    """Whether an element is of the kind that its request asks for, or its commitment needs."""
    is_time, commits = element["is_past"] + element["is_ahead"], special.expit(element["commits"])
    return {
        "is_amount_asked": element["is_amount"] * element["asks_how_much"],
        "is_share_asked": (element["is_share"] + element["is_tenths"]) * element["asks_share"],
        "is_time_asked": is_time * element["asks_when"],
        "is_law_asked": element["is_law"] * element["asks_basis"],
        **{f"{name}_in_commitment": element[name] * commits for name in ("is_ahead", "is_due", "is_amount")},
    }


def named(prefix: str, classes: Iterable[str], probabilities: Reals) -> Features:
    return {f"{prefix}_{name}": logit(probabilities[:, place]) for place, name in enumerate(classes)}


def prefixed(prefix: str, features: Features) -> Features:
    return {f"{prefix}_{name}": values for name, values in features.items()}


def logit(probabilities: Reals) -> Reals:
    return np.asarray(np.log((probabilities + 1e-3) / (1.001 - probabilities)))


def log_lengths(texts: Iterable[str]) -> Reals:
    return np.log1p(np.array([len(text) for text in texts], np.float64))

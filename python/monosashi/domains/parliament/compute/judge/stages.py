"""The judge's chain of models. Each stage takes the probabilities of those before it as features.

1. Wording alone says what a request asks, and what a sentence would do if it were the reply.
2. A network says which sentences respond to which request.
3. Others weigh those sentences into the request's outcome, and find commitments and elements that count.
"""

from dataclasses import dataclass

import numpy as np
from pyarrow import compute

from monosashi.domains.parliament.compute.judge import cues, wording
from monosashi.domains.parliament.compute.judge.features import (
    Features,
    Gathered,
    element_fits,
    element_kinds,
    held_elements,
    log_lengths,
    logit,
    named,
    pair_features,
    pooled_features,
    prefixed,
)
from monosashi.domains.parliament.compute.judge.inputs import (
    Exchanges,
    Reals,
    Requests,
    Runs,
    column,
    flags,
)
from monosashi.domains.parliament.compute.judge.overlap import may_respond
from monosashi.domains.parliament.compute.judge.weights import Models
from monosashi.domains.parliament.names import OUTCOMES
from monosashi.text.similarity.runs import is_first

ASKS = ("info", "act", "none")
CLASSES = ("other", "promote", "amend", "urgent")
MET = OUTCOMES[:3]
RESPONSES = ("no", "supports", "decides")
ACTS = ("undertakes", "considers", "strives", "objects", "declines", "opines", "states")
SENTENCE_MODELS = ("role_words", "response_words", "commits_words", "act_words")
_LIKELY = 0.5


@dataclass(frozen=True)
class Readings:
    """What each request's own words say, as probabilities with a column for each class."""

    ask: Reals
    context_class: Reals
    has_subject: Reals
    features: Features


@dataclass(frozen=True)
class Chances:
    """What the answers give: probabilities, with a column for each class where there are several."""

    outcome: Reals
    responds: Reals
    """For each pair of request and sentence, as is `decides`."""
    decides: Reals
    role: Reals
    """For each sentence: the outcome that it would give to a request that it decides."""
    commits: Reals
    counts: Reals
    """For each element."""


def chances(exchanges: Exchanges, models: Models) -> Chances:
    request = readings(exchanges, models).features
    sentence, role = _read_sentences(exchanges, models)
    every, requests, sentences = slice(None), exchanges.pairs.of, exchanges.pair_sentences

    pair = pair_features(exchanges, request, sentence)
    responses = models.network(
        "responds", Gathered((pair, every), (request, requests), (sentence, sentences))
    )
    responses[~may_respond(exchanges), 1:] = 0
    responds, decides = responses[:, 1:].sum(axis=1), responses[:, 2]

    nearest = exchanges.best_pairs(responds)
    placed = dict(Gathered((sentence, every), (request, requests[nearest]), (pair, nearest)))
    placed |= {"responds": logit(responds[nearest]), "decides": logit(decides[nearest])}
    commits = models.network("commits", placed)[:, 1]
    placed["commits"] = sentence["commits"] = logit(commits)

    pooled = pooled_features(
        exchanges, Gathered((pair, every), (sentence, sentences)), responds, decides, request["act"]
    )
    outcome = models.network("outcome", request | pooled)
    placed |= named("outcome", OUTCOMES, outcome[requests[nearest]])
    element = _element_features(exchanges, models) | dict(Gathered((placed, exchanges.element_sentences)))
    counts = models.network("counts", element | element_fits(element))[:, 1]
    outcome = _without_caveats(exchanges, outcome, counts, responds)
    return Chances(outcome, responds, decides, role, commits, counts)


def _without_caveats(exchanges: Exchanges, outcome: Reals, counts: Reals, responds: Reals) -> Reals:
    """An answer that declines, and then gives the figure, name or no that was asked for, has answered."""
    is_declined = cues.matches(exchanges.elements["text_after"], {"declines": cues.SENTENCE["declines"]})[
        "declines"
    ]
    tells = np.isin(
        exchanges.pair_sentences, exchanges.element_sentences[(counts >= _LIKELY) & (is_declined == 0)]
    )
    denies = cues.matches(exchanges.sentences["wording"], {"denies": cues.DENIES_AFTER_ALL})["denies"]
    told = exchanges.pairs.max(np.maximum(tells, denies[exchanges.pair_sentences]) * responds) >= _LIKELY
    answered, refused = OUTCOMES.index("answered"), OUTCOMES.index("refused")
    outcome = outcome.copy()
    outcome[told, answered] += outcome[told, refused]
    outcome[told, refused] = 0
    return outcome


def readings(requests: Requests, models: Models) -> Readings:
    asking, lead_up = (requests.request_texts(is_asking) for is_asking in (True, False))
    ask, worded_class, subject, expected = models.linear(
        ("ask_words", "class_words", "subject_words", "outcome_words"), wording.request_rows(asking, lead_up)
    )
    counts = requests.passage_requests
    features = named("ask", ASKS, ask) | named("class", CLASSES, worded_class)
    features |= named("expected", OUTCOMES, expected)
    features |= prefixed("asks", cues.matches([text[-90:] for text in asking], cues.REQUEST))
    around = [f"{before[-120:]}。{text}" for before, text in zip(lead_up, asking, strict=True)]
    features |= prefixed(
        "around", cues.matches(around, {name: cues.REQUEST[name] for name in cues.OF_LEAD_UP})
    )
    features |= {
        "subject": logit(subject[:, 1]),
        "asking_length": log_lengths(asking),
        "lead_up_length": log_lengths(lead_up),
        "request_count": np.log(counts.sizes[counts.of]),
        "is_first_request": (counts.places == 0) * 1.0,
        "is_last_request": (counts.places == counts.sizes[counts.of] - 1) * 1.0,
    }
    ask, context_class, subject = (models.network(name, features) for name in ("ask", "class", "subject"))
    return Readings(ask, context_class, subject[:, 1], features | {"act": ask[:, 1], "no_ask": ask[:, 2]})


def _read_sentences(exchanges: Exchanges, models: Models) -> tuple[Features, Reals]:
    table, runs = exchanges.sentences, exchanges.passage_sentences
    role, response, commits, act = models.linear(SENTENCE_MODELS, wording.sentence_rows(table["wording"]))
    kind, sizes = column(table, "kind"), runs.sizes[runs.of]
    features = named("role", OUTCOMES, role) | named("response", RESPONSES, response)
    features |= {f"chance_{name}": act[:, place] for place, name in enumerate(ACTS)} | named("act", ACTS, act)
    features |= {f"chance_{name}": role[:, place] for place, name in enumerate(OUTCOMES)}
    features |= prefixed("says", cues.matches(table["wording"], cues.SENTENCE))
    features |= {
        name: flags(table, name).astype(float)
        for name in ("is_new_topic", "is_other_subject", "is_government")
    }
    features |= {
        "commits_words": logit(commits[:, 1]),
        **held_elements(exchanges),
        "commits_before": np.where(runs.places > 0, np.roll(commits[:, 1], 1), 0),
        "is_echo": (kind == "echo") * 1.0,
        "is_heading": (kind == "heading") * 1.0,
        "length": np.log1p(compute.utf8_length(table["wording"]).to_numpy().astype(np.float64)),
        "sentence_count": np.log(sizes),
        "is_first": (runs.places == 0) * 1.0,
        "is_last": (runs.places == sizes - 1) * 1.0,
        "place": (runs.places + 0.5) / sizes,
    }
    return features, role


def _element_features(exchanges: Exchanges, models: Models) -> Features:
    table = exchanges.elements
    (worded,) = models.linear(("counts_words",), wording.element_rows(table))
    same, features = Runs(np.cumsum(is_first(exchanges.element_sentences)) - 1), element_kinds(exchanges)
    features |= {name: flags(table, name).astype(float) for name in ("is_approximate", "is_in_question")}
    return features | {
        "counts_words": logit(worded[:, 1]),
        "element_count": np.log(same.sizes[same.of]),
        "is_last_element": (same.places == same.sizes[same.of] - 1) * 1.0,
        **{
            f"{name}_length": log_lengths(table[name].to_pylist())
            for name in ("wording", "text_before", "text_after")
        },
    }

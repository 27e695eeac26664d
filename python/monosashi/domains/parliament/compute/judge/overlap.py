"""Which part of an answer is about which request, from the terms they share and the order they come in."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
from scipy import sparse

from monosashi.domains.parliament.compute.judge import cues
from monosashi.domains.parliament.compute.judge.inputs import Exchanges, Flags, Reals, Rows, Runs, column
from monosashi.text.facts.characters import Occurrences, characters_and_pairs, term_weights
from monosashi.text.similarity.runs import is_first
from monosashi.text.vectors.reference import word_weights
from monosashi.text.vectors.word_bags import word_bags

_FIRST_CONTENT_POINT = 0x30A1  # katakana and kanji come after hiragana and punctuation
_LAST_WORDS = 7
# The chain that follows an answer through the requests.
_SHARPNESS = 22
_MOVES, _MOVES_AT_TOPIC = 0.1, 0.7
_IN_ORDER = 0.7


def overlap_features(exchanges: Exchanges) -> dict[str, Reals]:
    """A value for each pair of request and sentence."""
    pairs, sentence_of = exchanges.pairs, exchanges.pair_sentences
    features = _shared_terms(exchanges)
    cosine = (features["pairs_cosine"] * 2 + features["words_cosine"] + features["characters_cosine"]) / 4
    opens = _opens_topic(exchanges)
    topics = Runs(np.cumsum(opens[sentence_of]) - 1)
    of_topic, chained = topics.max(cosine)[topics.of], _chained(exchanges, cosine, opens)
    before, after = np.roll(cosine, 1), np.roll(cosine, -1)
    return features | {
        "cosine": cosine,
        "behind_best_sentence": pairs.max(cosine)[pairs.of] - cosine,
        "behind_best_request": cosine[exchanges.best_pairs(cosine)][sentence_of] - cosine,
        "before": np.where(pairs.places > 0, before, 0),
        "after": np.where(np.roll(pairs.places, -1) > 0, after, 0),
        "opening": cosine[topics.starts][topics.of],
        "topic": of_topic,
        "topic_behind_best": pairs.max(cosine)[pairs.of] - of_topic,
        "topic_behind_best_request": of_topic[exchanges.best_pairs(of_topic)][sentence_of] - of_topic,
        "place_in_topic": np.log1p(topics.places),
        "left_in_topic": np.log(topics.sizes[topics.of] - topics.places),
        "chained": chained,
        "chained_log": np.log(chained + 1e-3),
        "chained_total": np.log1p(pairs.sum(chained))[pairs.of],
        "chained_before": np.where(pairs.places > 0, np.roll(chained, 1), 0),
        "chained_after": np.where(np.roll(pairs.places, -1) > 0, np.roll(chained, -1), 0),
    }


def may_respond(exchanges: Exchanges) -> Flags:
    """False for a heading, and for a sentence of a written answer that stands under other items' numbers."""
    asked, given = (table["item_numbers"].to_pylist() for table in (exchanges.requests, exchanges.sentences))
    requests, sentences = exchanges.pairs.of, exchanges.pair_sentences
    allowed = (column(exchanges.sentences, "kind") != "heading")[sentences]
    for pair in np.flatnonzero(is_numbered(exchanges)):
        allowed[pair] &= not set(asked[requests[pair]]).isdisjoint(given[sentences[pair]])
    return np.asarray(allowed)


def is_numbered(exchanges: Exchanges) -> Flags:
    """Whether both sides of a pair stand under item numbers."""
    asked, given = (
        np.diff(table["item_numbers"].offsets) > 0 for table in (exchanges.requests, exchanges.sentences)
    )
    return np.asarray(asked[exchanges.pairs.of] & given[exchanges.pair_sentences])


def _shared_terms(exchanges: Exchanges) -> dict[str, Reals]:
    both = {
        name: pa.concat_arrays([exchanges.asking[name], exchanges.sentences[name]])
        for name in ("text", "words")
    }
    characters, pairs = characters_and_pairs(both["text"])
    bags = word_bags(both["words"])
    last = word_bags(
        pa.array([words[-_LAST_WORDS:] for words in both["words"].to_pylist()], both["words"].type)
    )
    held, endings = bags.holds.tocoo(), last.holds.tocoo()
    is_content = np.minimum(*np.divmod(pairs.terms, 1 << 16)) >= _FIRST_CONTENT_POINT
    kinds: dict[str, tuple[Occurrences, Callable[[Rows], Reals]]] = {
        "characters": (_only(characters, characters.terms >= _FIRST_CONTENT_POINT), term_weights),
        "pairs": (_only(pairs, is_content), term_weights),
        "words": (Occurrences(held.row, held.col), np.array(word_weights(bags.vocabulary)).take),
        # A direct answer ends in the words that its question ended in: 確保されるのか, 確保いたします.
        "endings": (Occurrences(endings.row, endings.col), np.array(word_weights(last.vocabulary)).take),
    }
    return {
        f"{kind}_{name}": values
        for kind, (found, weigh) in kinds.items()
        for name, values in _compared(exchanges, found, weigh).items()
    }


def _only(found: Occurrences, is_kept: Flags) -> Occurrences:
    return Occurrences(found.sentences[is_kept], found.terms[is_kept])


def _compared(exchanges: Exchanges, found: Occurrences, weigh: Callable[[Rows], Reals]) -> dict[str, Reals]:
    parts, pairs, sentence_of = exchanges.request_parts, exchanges.pairs, exchanges.pair_sentences
    passages = np.append(exchanges.passage_requests.of[parts.of], exchanges.passage_sentences.of)
    # Each passage gets columns of its own, so that one product compares within passages and not across.
    keys, columns = np.unique(passages[found.sentences] << 32 | found.terms, return_inverse=True)
    holds = sparse.csr_array((np.ones(len(columns)), (found.sentences, columns)), (len(passages), len(keys)))
    holds.data[:] = 1
    weights = sparse.diags_array(weigh(keys & (1 << 32) - 1), shape=(len(keys), len(keys)))
    answering = holds[len(parts.of) :] @ weights
    answer_squares = answering.power(2).sum(axis=1)[sentence_of]
    features = {}
    for name, strength in (("", "weight"), ("asking_", "is_asking")):
        shares = (column(exchanges.asking, strength).astype(np.float64), (parts.of, np.arange(len(parts.of))))
        asking = (sparse.csr_array(shares) @ holds[: len(parts.of)]).minimum(1) @ weights
        products = (asking.sorted_indices() @ answering.T).tocoo()
        dots, firsts = np.zeros(len(sentence_of)), pairs.starts[products.row]
        dots[firsts + products.col - sentence_of[firsts]] = products.data
        squares = asking.power(2).sum(axis=1)[pairs.of]
        features[f"{name}cosine"] = dots / np.sqrt(squares * answer_squares + 1)
        features[f"{name}share_of_request"] = np.sqrt(dots / (squares + 1))
        features[f"{name}share_of_sentence"] = np.sqrt(dots / (answer_squares + 1))
        anywhere = np.bincount(answering.indices, minlength=len(keys)) > 0
        features[f"{name}share_in_answer"] = (asking.power(2) @ anywhere)[pairs.of] / (squares + 1)
    return {name: values.round(9) for name, values in features.items()}


def _opens_topic(exchanges: Exchanges) -> Flags:
    sentences = exchanges.sentences
    is_heading = column(sentences, "kind") == "heading"
    is_worded = cues.matches(sentences["wording"], {"opens": cues.OPENS_TOPIC})["opens"] > 0
    is_new_speaker = is_first(exchanges.passage_sentences.of) | is_first(
        column(sentences, "responder_number")
    )
    return np.asarray(is_new_speaker | is_heading | (is_worded & ~np.roll(is_heading, 1)))


def _chained(exchanges: Exchanges, cosine: Reals, opens: Flags) -> Reals:
    """The chance that a sentence is on a request, if an answer mostly takes them in order and one at a time.

    This is the forward-backward pass of a hidden Markov chain, over all passages at once.
    """
    pairs, requests, sentence_of = exchanges.pairs, exchanges.passage_requests, exchanges.pair_sentences
    count, place, stride = (
        requests.sizes[requests.of][pairs.of],
        requests.places[pairs.of],
        pairs.sizes[pairs.of],
    )
    fits, moves = np.exp(_SHARPNESS * cosine), np.where(opens, _MOVES_AT_TOPIC, _MOVES)[sentence_of]
    order = np.lexsort((sentence_of, pairs.places))
    steps = np.split(order, np.flatnonzero(np.diff(pairs.places[order])) + 1)

    def shares(values: Reals, rows: Rows) -> Reals:
        same = Runs(np.cumsum(is_first(sentence_of[rows])) - 1)
        return np.asarray(values / same.sum(values)[same.of])

    def mixed(known: Reals, rows: Rows, neighbours: Rows, has_neighbour: Flags, moving: Reals) -> Reals:
        in_order = np.where(has_neighbour, known[np.where(has_neighbour, neighbours, 0)], 0)
        return (1 - moving) * known[rows] + moving * (_IN_ORDER * in_order + (1 - _IN_ORDER) / count[rows])

    forward, backward, fitted = np.zeros(len(fits)), np.ones(len(fits)), np.zeros(len(fits))
    forward[steps[0]] = shares((fits * (1 + (place == 0)))[steps[0]], steps[0])
    for rows in steps[1:]:
        arriving = mixed(forward, rows - 1, rows - 1 - stride[rows], place[rows] > 0, moves[rows])
        forward[rows] = shares(fits[rows] * arriving, rows)
    for rows in reversed(steps[1:]):
        fitted[rows] = shares(fits[rows] * backward[rows], rows)
        backward[rows - 1] = mixed(
            fitted, rows, rows + stride[rows], place[rows] < count[rows] - 1, moves[rows]
        )
    chances = np.zeros(len(fits))
    chances[order] = shares((forward * backward)[order], order)
    return chances

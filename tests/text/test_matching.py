import math

import numpy as np
import pyarrow as pa
import pytest

from monosashi.core.settings import DEFAULT_MODEL, EncoderKind
from monosashi.text.facts.characters import characters_and_pairs, spelling, term_weights
from monosashi.text.similarity.matching import pair_cosines
from monosashi.text.similarity.runs import whole_runs
from monosashi.text.vectors.embedding import embed_batch
from monosashi.text.vectors.encoders import make_encoder
from monosashi.text.vectors.model import language_model

# No reference list holds these characters, so all weigh the same.
A, B, C, D = "龘靐齉爨"


def sentence(group_id, is_answer, passage, text, weight=1.0, vector=(1, 0)):
    words = [character * 2 for character in text]
    return {
        "group_id": group_id,
        "is_answer": is_answer,
        "passage": passage,
        "weight": weight,
        "text": text,
        "words": words,
        "vector": bytes(vector),
    }


def cosines(*sentences, word_share=0.8):
    found = pair_cosines(pa.RecordBatch.from_pylist(list(sentences)), word_share).to_pylist()
    return {(row["group_id"], row["asking"], row["answering"]): row["similarity"] for row in found}


def test_the_four_parts_of_the_cosine():
    """Two of three characters and words are shared, one of two pairs, and the meanings are at 45°."""
    found = cosines(sentence("q", False, 0, A + B + C), sentence("q", True, 7, A + B + D, vector=(9, 9)))
    assert found == {
        ("q", 0, 7): pytest.approx(0.8 * (2 / 3 / 4 + 1 / 2 / 2 + 2 / 3 / 4) + 0.2 / math.sqrt(2))
    }


def test_a_term_counts_once_at_its_heaviest_sentence_and_no_pair_spans_two():
    asking = [
        sentence("q", False, 0, A, 4.0),
        sentence("q", False, 0, B, 3.0),
        sentence("q", False, 0, A, 1.0),
    ]
    found = cosines(*asking, sentence("q", True, 0, A + B), word_share=1)
    assert found == {("q", 0, 0): pytest.approx(0.5 * 7 / 5 / math.sqrt(2))}


def test_a_cosine_does_not_depend_on_the_rest_of_the_batch():
    random = np.random.default_rng(0)
    sentences = [
        sentence(group, is_answer, passage, "".join(random.choice([*"予算の年金を", A], 6)), weight, vector)
        for group, sides in {"a": [False], "b": [False, True], "c": [True], "d": [False, True]}.items()
        for is_answer in sides
        for passage in range(3)
        for weight in (1.0, 0.5)
        for vector in [random.integers(100, size=4).tolist()]
    ]
    together = cosines(*sentences)
    assert len(together) == 18
    for (group, *passages), cosine in together.items():
        pair = [s for s in sentences if s["group_id"] == group and s["passage"] == passages[s["is_answer"]]]
        assert cosines(*pair) == {(group, *passages): cosine}


def test_one_side_alone_gives_no_pair_and_an_empty_meaning_no_error():
    assert cosines(sentence("q", False, 0, A)) == {}
    assert cosines(sentence("q", False, 0, A, vector=(0, 0)), sentence("q", True, 0, B)) == {("q", 0, 0): 0}


def test_digits_and_commas_are_one_however_they_are_printed():
    _, pairs = characters_and_pairs(pa.array(["５，Ａ", "5,A", "五、A"]))
    assert [spelling(term) for term in pairs.terms.tolist()] == ["五、", "、A"] * 3
    characters, _ = characters_and_pairs(pa.array([f"の算{A}"]))
    grammar, common, unlisted = term_weights(characters.terms)
    assert grammar < common < unlisted


def test_no_run_is_cut():
    table = pa.table({"id": [*"aaaaabccd", None, None]})
    batches = whole_runs(table.to_batches(2), "id")
    assert [batch["id"].to_pylist() for batch in batches] == [[*"aaaaa"], ["b"], [*"ccd"], [None, None]]


@pytest.mark.parametrize("kind", EncoderKind)
def test_formulas_stay_out_of_a_texts_vector_and_batches_change_nothing(kind):
    thanks, budget = {"text": "感謝します。", "words": ["感謝"]}, {"text": "予算です。", "words": ["予算"]}
    texts = [([thanks, budget], [1]), ([], []), ([budget], []), ([thanks], [1]), ([thanks, budget], [])]
    batch = pa.RecordBatch.from_pylist(
        [
            {"text_hash": "", "fingerprint": "", "sentences": own, "formula_numbers": skip}
            for own, skip in texts
        ]
    )
    encoder = make_encoder(kind, language_model(DEFAULT_MODEL))
    encoder.prepare(["予算", "感謝"])
    rows = embed_batch(batch, encoder, "").to_pylist()
    polite, empty, plain, formula, both = (row["vector"] for row in rows)
    assert (empty, formula) == (None, None)
    assert polite == plain != both
    assert [len(row["sentence_vectors"]) for row in rows] == [2, 0, 1, 1, 2]
    assert [embed_batch(batch.slice(at, 1), encoder, "").to_pylist()[0] for at in range(5)] == rows

import gzip

import pytest
from support import SHARED_DATA, needs_real_data

from monosashi.errors import DataError, UsageError
from monosashi.tools.validation.entity_files import read_entities
from monosashi.tools.validation.facts import measure_facts

TOKENS = [
    ("東京", "U-GPE"),
    ("の", "O"),
    ("社長", "U-TITLE_AFFIX"),
    ("は", "O"),
    ("戦後", "U-DATE"),
    ("に", "O"),
    ("五億", "B-MONEY"),
    ("円", "L-MONEY"),
    ("と", "O"),
    ("三", "O"),
    ("件", "O"),
]
BIO = "".join(f"{form}\t{tag}\n" for form, tag in TOKENS)


def conllu(tokens, spaced=()):
    return "# sent_id = 1\n" + "".join(
        f"{number}\t{form}\t_\t_\t_\t_\t0\t_\t_\t{'_' if form in spaced else 'SpaceAfter=No'}|NE={tag}\n"
        for number, (form, tag) in enumerate(tokens, start=1)
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.bio", BIO.replace("\n", "\r\n").encode()),
        ("a.conllu.gz", gzip.compress(conllu(TOKENS).encode())),
        ("spaced.conllu", conllu(TOKENS, spaced={"は"}).encode()),
    ],
    ids=["bio", "gzipped", "spaced"],
)
def test_f1_by_hand(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    (result,) = measure_facts(tmp_path / name)
    # 7 characters are labelled, the title aside. 7 are found, 東京 and 五億円 rightly and 三件 wrongly.
    assert (result.value, result.baseline, result.item_count) == (
        pytest.approx(5 / 7),
        pytest.approx(5 / 7),
        1,
    )


def test_latin_words_of_a_bio_file_get_their_space_back(tmp_path):
    (tmp_path / "a.bio").write_text("New\tB-GPE\nYork\tI-GPE\nの\tO\n\n#\tO\n", encoding="utf-8")
    assert read_entities(tmp_path / "a.bio") == [("New Yorkの", [(0, 8, "GPE")]), ("#", [])]


@pytest.mark.parametrize(
    ("content", "message"),
    [("東京\tB-GPE\n東京,B-GPE\n", "line 2: neither"), ("東京\tO\n", "labels no entity")],
)
def test_a_file_of_another_kind_is_refused(tmp_path, content, message):
    (tmp_path / "a.bio").write_text(content, encoding="utf-8")
    with pytest.raises(DataError, match=message):
        measure_facts(tmp_path / "a.bio")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match="absent"):
        measure_facts(tmp_path / "absent")


@needs_real_data
def test_facts_reach_their_mark_on_gsd():
    (result,) = measure_facts(SHARED_DATA / "reference" / "ner" / "ja_gsd-ud-dev.ne.conllu.gz")
    assert result.baseline < result.reach <= result.value

import json
import subprocess
import sys

import pytest

from monosashi.core.settings import DEFAULT_MODEL
from monosashi.text.vectors.model import LibraryTransformer, device, language_model, model_files
from monosashi.text.vectors.plain_bert import PlainBert, is_plain_bert


@pytest.fixture(scope="module")
def folder():
    model = language_model(DEFAULT_MODEL)
    assert model.revision  # downloads it
    return model.folder


def test_plain_bert_gives_the_librarys_vectors(folder):
    plain, library = PlainBert(folder, device()), LibraryTransformer(DEFAULT_MODEL, device())
    texts = ["予算", "ＧＤＰ", "Apple", " a b ", "𠮷野家", "", "<mask>", "物価が上がって家計が苦しい。" * 30]
    assert plain.token_counts(texts) == library.token_counts(texts)
    for text in texts:
        assert plain.encode([text, text]) == pytest.approx(library.encode([text, text]), abs=1e-5)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("config.json", {}),
        ("config.json", {"model_type": "xlm-roberta"}),
        ("config.json", {"hidden_act": "relu"}),
        ("1_Pooling/config.json", {"pooling_mode_cls_token": True}),
        ("sentence_bert_config.json", {"do_lower_case": True}),
        ("config_sentence_transformers.json", {"default_prompt_name": "query"}),
        ("tokenizer_config.json", {"tokenizer_class": "BertJapaneseTokenizer"}),
    ],
)
def test_any_other_model_is_left_to_the_library(folder, tmp_path, name, change):
    for path in model_files(folder):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        if path.as_posix() == name:
            (tmp_path / path).write_text(json.dumps(json.loads((folder / path).read_text()) | change))
        else:
            (tmp_path / path).symlink_to(folder / path)
    assert is_plain_bert(tmp_path) == (not change)


def test_a_new_word_does_not_import_the_library(folder):
    script = (
        "import sys; from monosashi.text.vectors.model import language_model; "
        f"assert language_model({DEFAULT_MODEL!r}).encode(['予算']).shape == (1, 384); "
        "assert not {'transformers', 'sentence_transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)

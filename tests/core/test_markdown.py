import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from monosashi.core.markdown import inline

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TEXTS = st.lists(st.sampled_from([*"\\`*_[]()<>&|~#$!+-=:.; 1a語", "amp;", "&#35;", "1. "]), min_size=1).map(
    "".join
)


@pytest.mark.parametrize("frame", ["{}", "## {}", "- {}", "> {}", "| {} |\n| --- |"])
@given(TEXTS.map(str.strip).filter(bool))
@example("a #")
@example("1)")
@example("&amp;")
def test_text_stays_text(frame, text):
    (parts,) = (
        token.children for token in PARSER.parse(frame.format(inline(text))) if token.type == "inline"
    )
    assert [(part.type, part.content) for part in parts] == [("text", text)]


@pytest.mark.parametrize("text", ["JUDGE_L", "R&D", "7203.T", "1.5倍", "claim #1"])
def test_a_mark_that_means_nothing_is_left_alone(text):
    assert inline(text) == text


def test_it_is_one_line_without_control_characters():
    assert inline("a\r\nb\x1b") == r"a b\\x1b"

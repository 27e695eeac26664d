"""Bytes become the text that was typed, or the file is refused."""

import pytest

from monosashi.ingest.files import UnreadableFileError, decode

ROW = "ticker,cycle,claim_id,ai_confidence,y_confidence,y_comment\nA,1,1,70,50,{}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp", "iso-2022-jp"])
@pytest.mark.parametrize("comment", ["根拠が弱い", "弱い", "と五", "ROEが低い", "拍手"])
def test_a_few_japanese_characters_are_enough(comment, encoding):
    assert decode(ROW.format(comment).encode(encoding)) == ROW.format(comment)


@pytest.mark.parametrize("comment", ["髙橋", "①弱い", "㈱見本", "無", "A社", "ｺｽﾄ高"])
def test_shift_jis_is_that_of_windows(comment):
    assert decode(ROW.format(comment).encode("cp932")) == ROW.format(comment)


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp"])
def test_japanese_far_down_a_file_is_found(encoding):
    text = ROW.format("ok") * 20_000 + ROW.format("根拠が弱い")
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["é", "Ça été éçà ÉÉÉ", "【é】", "{", "\ufeff", "\x00"], ids=ascii)
def test_valid_utf_8_is_never_taken_for_shift_jis(text):
    assert decode(text.encode()) == text.lstrip("\ufeff")


@pytest.mark.parametrize(
    "content",
    [
        *(ROW.format(text).encode("cp1252") for text in ("it doesn’t last", "Müller", "£5", "5°C", "“so”")),
        ROW.format("根拠が弱い").encode() + b"\xff,\n",
        ROW.format("根拠が弱い").encode("utf-16")[:-1],
    ],
    ids=lambda content: ascii(content[-12:]),
)
def test_western_or_damaged_text_is_refused_and_not_garbled(content):
    with pytest.raises(UnreadableFileError, match="save it as UTF-8"):
        decode(content)

"""Speeches of 100,000 characters, which is several times what Sudachi takes in one call."""

from support import derived, write_files
from support.diet import meeting, member, minister, reply


def test_they_are_scored(tmp_path):
    endings = [
        "保育所の予算は幾らか、お答えください。",
        *["保育所はかねてから足りないと聞いております。"] * 39,
    ]
    question = "".join(f"第{n}地区の{endings[n % 40]}" for n in range(4000))
    answer = "".join(f"第{n}地区の保育所の予算は{n + 1}億円でございます。" for n in range(4000))
    unbroken = "保育所の予算と" * 15_000
    assert min(map(len, (question, answer, unbroken))) >= 100_000
    speeches = [
        member("見本花子", question),
        minister(answer),
        member("架空一郎", unbroken),
        minister(unbroken),
    ]
    data = write_files(tmp_path / "data", {"parliament/minutes/a.json": reply(meeting("long", speeches))})
    marts = derived(data, tmp_path / "out")
    assert marts.value("select count(*) from parliament.utterances") == 4
    assert marts.value("select count(*) from parliament.requests") == 100
    assert marts.value("select count(vector) from intermediate.int_parliament__answer_sentences") == 4000

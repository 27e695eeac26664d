"""Which of two copies counts never depends on the names of their files."""

import pytest

MINUTES = "parliament/minutes"
BODIES = "select body from raw.parliament_speeches order by speech_order"
OLD, NEW = "2041-04-01 09:00:00", "2041/4/12 9:00:00"
HEAD = {
    "issueID": "M",
    "session": 900,
    "nameOfHouse": "衆議院",
    "nameOfMeeting": "本会議",
    "date": "2041-03-01",
}


def speeches(bodies, updated, first=1):
    return [
        {"speechID": f"M_{order}", "speechOrder": order, "speech": f"○議長　{body}", "updateTime": updated}
        for order, body in enumerate(bodies, start=first)
    ]


def whole(bodies, updated=None, first=1):
    return {**HEAD, "speechRecord": speeches(bodies, updated, first)}


def hits(bodies, updated=None, first=1):
    return {"speechRecord": [HEAD | speech for speech in speeches(bodies, updated, first)]}


@pytest.fixture(params=[("a", "b"), ("b", "a")], ids="".join)
def land_two(request, land_files):
    names = [f"{MINUTES}/{name}.json" for name in request.param]
    return lambda *contents: land_files(dict(zip(names, contents, strict=True)))


@pytest.mark.parametrize(
    ("earlier", "later", "counted"),
    [
        (whole("甲乙乙丙", OLD), whole("甲乙丙", NEW), "甲乙丙"),
        (whole("甲乙乙丙"), whole("甲乙丙", NEW), "甲乙丙"),
        (hits("甲乙乙丙"), whole("甲乙丙", NEW), "甲乙丙"),
        (whole("甲乙", OLD), whole("甲乙丙", NEW), "甲乙丙"),
        (whole("甲乙丙", OLD), hits("丁", NEW, first=2), "甲丁丙"),
        (whole("甲乙丙", OLD), whole("丁", NEW, first=2), "甲丁丙"),
        (whole("丙丁", OLD, first=3), whole("甲乙", NEW), "甲乙丙丁"),
        (hits("乙", first=2), whole("甲乙丙"), "甲乙丙"),
        (whole("甲乙"), whole("甲乙"), "甲乙"),
    ],
    ids=["corrected", "undated", "searched", "longer", "one hit", "one speech", "parts", "a hit", "the same"],
)
def test_a_corrected_meeting_replaces_the_old_one_whole(land_two, earlier, later, counted):
    raw = land_two(earlier, later)
    assert raw.rows("select cause from raw.rejects") == []
    assert raw.column(BODIES) == list(counted)


def test_a_meeting_is_as_recent_as_its_latest_speech(land_two):
    corrected = {**HEAD, "speechRecord": [*speeches("甲", OLD), *speeches("丙", NEW, first=2)]}
    assert land_two(whole("甲乙丙", OLD), corrected).column(BODIES) == ["甲", "丙"]


def test_a_corrected_meeting_may_give_its_speeches_new_ids(land_two):
    corrected = whole("甲乙", NEW)
    for speech in corrected["speechRecord"]:
        speech["speechID"] += "r"
    assert land_two(whole("あいう", OLD), corrected).column(BODIES) == ["甲", "乙"]


def test_two_versions_in_one_file(land_files):
    raw = land_files({f"{MINUTES}/a.jsonl": [whole("甲丙", NEW), whole("甲乙丙", OLD)]})
    assert raw.column(BODIES) == ["甲", "丙"]
    assert raw.rows("select records_accepted, records_duplicate from raw.files") == [(2, 3)]


@pytest.mark.parametrize(
    ("one", "other", "subject"),
    [
        (whole("甲乙"), whole("甲丙"), "speech M_2"),
        (whole("甲乙", OLD), whole("甲丙", OLD), "speech M_2"),
        (hits("甲乙"), hits("甲丙"), "speech M_2"),
        (whole("甲乙丙"), whole("甲乙"), "meeting M"),
    ],
)
def test_copies_that_differ_and_are_equally_recent_are_named(land_two, one, other, subject):
    raw = land_two(one, other)
    (cause,) = raw.column("select distinct cause from raw.rejects where is_at_fault")
    assert cause.startswith(f"{subject} is given differently in {MINUTES}/a.json") and "b.json" in cause
    assert raw.column(BODIES) == []


def test_two_labels_by_models_conflict_unless_a_person_decides(land_files):
    def label(role, by):
        return f"item_id,task,label,labelled_by\nM_1,role,{role},{by}\n"

    files = {
        "parliament/labels/a.csv": label("chair", "model:a"),
        "parliament/labels/b.csv": label("other", "model:a"),
    }
    assert len(land_files(files).rows("from raw.rejects")) == 2
    decided = land_files({**files, "parliament/labels/0.csv": label("questioner", "me")})
    assert decided.column("select label from raw.parliament_labels") == ["questioner"]

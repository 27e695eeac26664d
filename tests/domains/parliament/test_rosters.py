"""A roster is whole or refused."""

import datetime

import pytest
from support import SHARED_DATA, landed, needs_real_data, write_files
from support.diet import meeting, member, reply

FOLDER = "parliament/members"
KANA = "あいうえおかきくけこさしすせそたちつてとなにぬねの"


def roster(day, numbers, house="衆議院", header="house,as_of,name,faction\n"):
    return header + "".join(f"{house},{day},議員 {number},見本党\n" for number in numbers)


def sizes(raw):
    return dict(raw.rows("select as_of::varchar, count(*) from raw.parliament_seats group by all"))


def faults(raw):
    return " | ".join(raw.column("select cause from raw.rejects where is_at_fault order by record_id"))


def giin(*rows):
    return "議員氏名,会派,役職等の時点\n" + "".join(f"{name},見本,{day}\n" for name, day in rows)


def test_the_rows_of_giin_csv_are_one_roster(land_files):
    raw = land_files({f"{FOLDER}/giin.csv": giin(("甲", "2025-01-02"), ("乙", "2025-01-03"), ("丙", ""))})
    assert sizes(raw) == {"2025-01-03": 3}


def test_two_editions_of_giin_csv_in_one_file_are_two_rosters(land_files):
    rows = [(name, day) for day in ("2024-06-20", "2025-01-03") for name in "甲乙"]
    assert sizes(land_files({f"{FOLDER}/giin.csv": giin(*rows)})) == {"2024-06-20": 2, "2025-01-03": 2}


@pytest.mark.parametrize(
    ("other", "kept", "cause"),
    [
        ([3, 2, 1], {"2025-01-10": 3}, ""),
        ([4, 5], {"2025-01-10": 5}, ""),
        ([1, 2, 4], {}, "other members in parliament/members/b.csv (only one file has 議員3, 議員4)"),
        ([1, 2], {}, "(only one file has 議員3)"),
    ],
    ids=["the same", "its second half", "stale", "cut"],
)
def test_two_files_of_one_day(land_files, other, kept, cause):
    raw = land_files(
        {f"{FOLDER}/a.csv": roster("2025-01-10", [1, 2, 3]), f"{FOLDER}/b.csv": roster("2025-01-10", other)}
    )
    assert sizes(raw) == kept
    assert cause in faults(raw)


@pytest.mark.parametrize(
    ("again", "kept"),
    [
        ("見本党,架空1", 1),
        ("見本党,架空１", 0),
        ("見本党,", 0),
        ("別の党,架空1", 0),
        ("見本党,架空2", 2),
        ("別の党,", 2),
    ],
)
def test_a_row_that_is_typed_again_adds_no_seat(land_files, again, kept):
    rows = "".join(f"衆議院,2025-01-10,見本 花子,{seat}\n" for seat in ("見本党,架空1", again))
    raw = land_files({f"{FOLDER}/a.csv": f"house,as_of,name,faction,district\n{rows}"})
    assert sum(sizes(raw).values()) == kept


def test_rows_with_dates_of_their_own_are_refused(land_files):
    table = roster("2025-01-10", [1, 2]) + roster("2025-01-11", [3, 4], header="")
    raw = land_files({f"{FOLDER}/a.csv": table})
    assert sizes(raw) == {}
    assert "those of 2025-01-11 share no member" in faults(raw)


@pytest.mark.parametrize(("first_count", "is_kept"), [(3, True), (4, False)])
def test_a_trial_of_a_few_members_may_have_others_months_later(land_files, first_count, is_kept):
    table = roster("2025-01-10", range(first_count)) + roster("2025-05-01", [9], header="")
    assert sizes(land_files({f"{FOLDER}/a.csv": table})) == (
        {"2025-01-10": 3, "2025-05-01": 1} if is_kept else {}
    )


def test_a_member_whose_name_is_respelled_is_no_other_member(land_files):
    table = """house,as_of,name,reading,faction
衆議院,2025-01-10,髙見 例一,たかみ れいいち,見本党
衆議院,2025-01-20,たかみ 例一,たかみ れいいち,見本党
"""
    assert sizes(land_files({f"{FOLDER}/a.csv": table})) == {"2025-01-10": 1, "2025-01-20": 1}


@pytest.mark.parametrize(
    ("first", "day", "second", "is_kept"),
    [
        (range(7), "2025-04-01", [8], False),
        (range(7), "2025-04-01", range(2), False),
        (range(7), "2025-04-01", range(1, 6), True),
        (range(7), "2026-03-01", [8], True),
        (range(465), "2026-03-01", range(300), False),
        (range(465), "2025-04-01", range(20, 470), True),
    ],
    ids=["newcomers", "cut", "vacancies", "next term", "cut from a whole house", "vacancies in one"],
)
def test_a_roster_is_compared_with_its_neighbours(land_files, first, day, second, is_kept):
    raw = land_files({f"{FOLDER}/a.csv": roster("2025-01-10", first), f"{FOLDER}/b.csv": roster(day, second)})
    assert sizes(raw) == {"2025-01-10": len(first)} | ({day: len(second)} if is_kept else {})
    assert is_kept or f"that of 2025-01-10 in {FOLDER}/a.csv lists {len(first)}" in faults(raw)


def test_the_first_pages_of_a_house_s_list_are_refused_unless_the_user_asks(land_files):
    rows = "".join(f"衆議院,2025-01-10,議員{kana},{kana}だ れい,見本党\n" for kana in KANA)
    files = {f"{FOLDER}/a.csv": f"house,as_of,name,reading,faction\n{rows}"}
    assert "lists 25 member(s), but the house has at least 465 seats" in faults(land_files(files))
    files["parameters/parliament_parameters.csv"] = "name,value\nmin_roster_share,0\n"
    assert sizes(land_files(files)) == {"2025-01-10": 25}


@pytest.mark.parametrize(("speaker_count", "kept"), [(22, {"2025-01-10": 3}), (23, {})])
def test_the_minutes_can_show_that_a_roster_is_partial(land_files, speaker_count, kept):
    minutes = reply(meeting("M", [member(f"議員{number}", "はい。") for number in range(speaker_count)]))
    raw = land_files(
        {f"{FOLDER}/a.csv": roster("2025-01-10", range(3)), "parliament/minutes/a.json": minutes}
    )
    assert sizes(raw) == kept


def test_members_whom_the_minutes_spell_otherwise_are_no_strangers(land_files):
    minutes = reply(meeting("M", [member(f"議員峰沢{number}", "はい。") for number in range(25)]))
    table = roster("2025-01-10", (f"峯澤{number}" for number in range(25)))
    raw = land_files({f"{FOLDER}/a.csv": table, "parliament/minutes/a.json": minutes})
    assert sizes(raw) == {"2025-01-10": 25}


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("括弧 あや[本名田 綾]", [("括弧 あや", "本名田 綾", None)]),
        ('"括弧　あや君\n［本名田　　綾］"', [("括弧 あや", "本名田 綾", None)]),
        ("括弧あや（本名：本名田綾）君", [("括弧あや", "本名田綾", None)]),
        ("括弧 あや(かっこ あや)", [("括弧 あや", None, "かっこ あや")]),
        ("括弧　あや（副議長）", [("括弧 あや", None, None)]),
        ("長田 あや君【総務委員長】", [("長田 あや", None, None)]),
        ("括弧 あや[本名田 綾]（議長）", [("括弧 あや", "本名田 綾", None)]),
        ("括弧 あや（辞職）", []),
    ],
)
def test_what_stands_in_brackets_is_no_part_of_the_name(land_files, written, read):
    raw = land_files({f"{FOLDER}/a.csv": f"house,as_of,name,faction\n参議院,2025-01-10,{written},見本\n"})
    assert raw.rows("select name, legal_name, reading from raw.parliament_seats") == read
    assert read or "a note in brackets (辞職)" in faults(raw)


def test_another_header_is_told_the_documented_columns(land_files):
    raw = land_files({f"{FOLDER}/a.csv": "院,時点,氏名,会派\n衆議院,2040-01-20,見本 花子,見本党\n"})
    assert faults(raw).startswith("the header should have the columns house, as_of, name, faction")


@pytest.mark.parametrize(
    ("house", "is_known"),
    [("見本区議会", True), ("見本市会", True), ("参議院", True)]
    + [(slip, False) for slip in ("衆義院", "参議員", "衆議会", "両院協議会", "国会", "議会")],
)
def test_rosters_and_elections_name_a_house_or_an_assembly(land_files, house, is_known):
    raw = land_files(
        {
            f"{FOLDER}/a.csv": roster("2025-01-10", [1], house),
            "parameters/elections.csv": f"election,house,held_on\nnew,{house},2023-04-23\n",
        }
    )
    assert raw.column("select field from raw.rejects") == ([] if is_known else ["house", "house"])


def test_an_office_makes_no_other_faction(land_files):
    raw = land_files(
        {f"{FOLDER}/a.csv": roster("2025-01-10", [1]) + "衆議院,2025-01-10,議員 2,見本党（幹事長）\n"}
    )
    assert raw.column("select faction from raw.parliament_seats") == ["見本党"] * 2


@needs_real_data
def test_a_real_assembly_s_roster_is_read(land_files):
    (real,) = (SHARED_DATA / "assembly" / FOLDER).iterdir()
    assert sizes(land_files({f"{FOLDER}/a.csv": real.read_bytes()})) == {"2026-07-25": 37}


@needs_real_data
def test_real_rosters_are_whole_and_their_first_halves_are_not(tmp_path):
    folder = SHARED_DATA / "real" / FOLDER
    whole = landed(
        write_files(tmp_path / "a", {f"{FOLDER}/{p.name}": p.read_bytes() for p in folder.iterdir()})
    )
    assert faults(whole) == ""
    assert (
        whole.value("select count(*) from raw.parliament_seats where as_of = ?", datetime.date(2024, 12, 18))
        == 465
    )
    lines = (folder / "shugiin_2024-12-18.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    assert sizes(landed(write_files(tmp_path / "b", {f"{FOLDER}/a.csv": "".join(lines[:230])}))) == {}

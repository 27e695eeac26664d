"""Roles and members, on the invented minutes of support/diet_cases.py."""

import datetime

import pytest


def test_roles_follow_the_floor_and_the_wording(diet):
    roles = diet.column(
        """select coalesce(responder_kind, role) from parliament.utterances
        where meeting_id = 'floor' order by speech_order"""
    )
    assert roles == [
        *("chair", "other", "chair", "chair", "other", "chair"),
        *("questioner", "sponsor", "chair", "minister", "questioner", "chair"),
        *("questioner", "chair", "other", "chair", "statement", "statement"),
    ]


def test_a_chair_does_not_break_an_exchange_but_a_new_questioner_or_agenda_ends_it(diet):
    pairs = (
        "select question_id, answer_id from parliament.answers where question_id like 'floor%' order by all"
    )
    assert diet.rows(pairs) == [("floor_7", "floor_10"), ("floor_7", "floor_8")]


def test_speeches_found_by_a_search_have_roles_but_make_no_exchange(diet):
    roles = "select role from parliament.utterances where meeting_id = 'searched' order by speech_order"
    assert diet.column(roles) == ["questioner", "responder"]
    assert diet.value("select count(*) from parliament.exchanges where question_id like 'searched%'") == 0


@pytest.mark.parametrize("question_id", ["no_request_1", "relabelled_1"])
def test_a_statement_makes_no_exchange(diet, question_id):
    assert (
        diet.value("select role from parliament.utterances where utterance_id = ?", question_id)
        == "statement"
    )
    assert diet.value("select count(*) from parliament.exchanges where question_id = ?", question_id) == 0


@pytest.mark.parametrize(
    ("meeting_id", "member_id"),
    [
        ("variant_kanji", "衆-柿沢試"),
        ("kana_surname", "衆-漆例"),
        ("legal_name", "参-虚構まこと"),
        ("same_reading_1", "参-伊東孝江"),
        ("same_reading_2", "参-伊東孝恵"),
        ("twin_lower", "衆-双子同名"),
        ("twin_upper", "参-双子同名"),
        ("mover_before", "参-転身移"),
        ("mover_after", "参-転身移"),
        ("corrected", "衆-見本花子"),
        ("namesake_official", None),
    ],
)
def test_who_spoke(diet, meeting_id, member_id):
    assert (
        diet.value("select member_id from parliament.utterances where meeting_id = ?", meeting_id)
        == member_id
    )


@pytest.mark.parametrize(
    ("meeting_id", "reason"),
    [
        ("same_reading_kana", "ambiguous"),
        ("twin_unknown", "ambiguous"),
        ("ancestor", "outside_tenure"),
        ("before_first_election", "outside_tenure"),
        ("other_house", "other_house"),
        ("asks_in_other_house", "other_house"),
        ("stranger", "on_no_roster"),
    ],
)
def test_doubtful_names_are_listed_and_not_guessed(diet, meeting_id, reason):
    assert (
        diet.value("select member_id from parliament.utterances where utterance_id = ?", f"{meeting_id}_1")
        is None
    )
    listed = "select reason from parliament.unmatched_names where first_utterance_id = ?"
    assert diet.value(listed, f"{meeting_id}_1") == reason


@pytest.mark.parametrize(
    ("member_id", "session", "house", "seats", "roster_on"),
    [
        ("衆-見本花子", 214, "衆議院", 2, datetime.date(2024, 6, 8)),
        ("衆-見本花子", 215, "衆議院", 4, datetime.date(2024, 12, 18)),
        ("衆-独立独歩", 217, "衆議院", 1, datetime.date(2024, 12, 18)),
        ("参-転身移", 213, "参議院", 1, datetime.date(2024, 6, 20)),
        ("参-転身移", 217, "衆議院", 4, datetime.date(2024, 12, 18)),
        ("参-虚構まこと", 218, "参議院", None, None),
    ],
)
def test_seats_come_from_a_roster_of_the_same_term(diet, member_id, session, house, seats, roster_on):
    query = "select house, seats, roster_on from parliament.member_scores where member_id = ? and session = ?"
    assert diet.rows(query, member_id, session) == [(house, seats, roster_on)]


@pytest.mark.parametrize(
    "question_id",
    ["humble_1", "early_1", "hurried_1", "visitor_2", "labelled_question_1", "second_relabelled_1"],
)
def test_a_question_gets_its_one_answer(diet, question_id):
    query = (
        "select responder_kind, utterance_count, specificity from parliament.answers where question_id = ?"
    )
    assert diet.rows(query, question_id) == [("minister", 1, pytest.approx(2.2))]


def test_a_later_namesake_leaves_the_first_their_id(diet):
    assert diet.rows(
        "select member_id, faction from parliament.members where member_name = '先来同' order by 1"
    ) == [
        ("衆-先来同", "見本の会"),
        ("衆-先来同-架空の会", "架空の会"),
    ]


def test_labels_that_do_nothing_are_listed(diet):
    assert diet.column("select item_id from parliament.labels where not is_applied order by 1") == [
        "nowhere_1",
        "o_plenary_1",
        "plain_2",
    ]


@pytest.mark.parametrize(
    ("question_id", "answer_ids"),
    [
        ("last_words_1", ["last_words_2"]),
        ("interjected_1", ["interjected_2", "interjected_4"]),
        ("visitor_asks_sponsor_2", ["visitor_asks_sponsor_3"]),
    ],
)
def test_answers_find_their_question(diet, question_id, answer_ids):
    query = "select unnest(answer_ids) from parliament.answers where question_id = ? order by 1"
    assert diet.column(query, question_id) == answer_ids

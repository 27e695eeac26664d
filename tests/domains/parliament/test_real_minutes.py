import pytest
from support import needs_real_data

pytestmark = needs_real_data


@pytest.mark.parametrize(
    ("utterance_id", "role", "responder_kind"),
    [
        ("121704376X00720250304_033", "responder", "sponsor"),
        ("121304376X02420240823_005", "responder", "witness"),
        ("121715254X00920250331_005", "statement", None),
        ("121714183X00220250416_006", "statement", None),
        ("121704536X00120250124_001", "chair", None),
        ("121715254X00120250124_005", "other", None),
        ("121704319X00320250319_110", "questioner", None),
    ],
)
def test_roles_that_the_label_does_not_tell(real, utterance_id, role, responder_kind):
    query = "select role, responder_kind from parliament.utterances where utterance_id = ?"
    assert real.rows(query, utterance_id) == [(role, responder_kind)]


def test_a_question_before_a_change_of_agenda_has_no_answer(real):
    assert real.rows("from parliament.exchanges where question_id = '121704319X00320250319_110'") == []


def test_speakers_with_a_faction_are_members(real):
    assert real.rows(
        """select count(distinct speaker), count(distinct speaker) filter (member_id is not null)
        from parliament.utterances where session = 217 and speaker_faction is not null"""
    ) == [(474, 473)]


def test_two_members_share_a_name(real):
    assert real.rows(
        "select distinct member_id, speaker_faction[:2] from parliament.utterances where speaker = '鬼木誠' order by 1"
    ) == [("参-鬼木誠", "立憲"), ("衆-鬼木誠", "自由")]


def test_seats_of_the_lower_house(real):
    seats = dict(real.rows("select faction, seats from parliament.faction_seats where as_of = '2024-12-18'"))
    assert [seats[faction] for faction in ("自民", "立憲", "維新", "国民", "無")] == [196, 148, 38, 28, 1]


def test_session_217_has_scores(real):
    scored = "select count(*) from parliament.member_scores where session = 217 and p1 + p2 + p3 + p6 > 0"
    assert real.value(scored) > 200


def test_facts_are_where_their_offsets_say(real):
    assert real.rows(
        """select count(*) > 50000, count(*) filter (fact != text[start_offset + 1:end_offset])
        from parliament.facts join parliament.utterances using (utterance_id)"""
    ) == [(True, 0)]


def test_novelty_spreads_about_fivefold(real):
    low, high = real.value(
        "select quantile_cont(novelty, [0.1, 0.9]) from parliament.requests where has_subject"
    )
    assert 4 < high / low < 6


def counted(real, question_id):
    query = "select kind, element from parliament.answer_elements where question_id = ? and is_counted"
    return real.rows(query, question_id)


def outcome(real, question_id):
    return real.value("select outcome from parliament.requests where question_id = ?", question_id)


def test_a_freeze_scores_and_the_figures_around_it_do_not(real):
    ((kind, element),) = counted(real, "121705261X01120250217_004")
    assert kind == "commitment" and "見直しを凍結し、据え置く" in element


def test_a_decision_by_autumn_is_a_commitment_with_its_date(real):
    query = "select deadline, due_on::varchar from parliament.commitments where question_id = ?"
    assert real.rows(query, "121715261X00320250306_008") == [("今年の秋", "2025-11-30")]
    assert "commitment" in dict(counted(real, "121715261X00320250306_008"))


def test_a_law_answers_a_request_for_one(real):
    assert outcome(real, "121705261X01420250221_261") == "answered"
    assert counted(real, "121705261X01420250221_261") == [("named_measure", "公職選挙法")]


@pytest.mark.parametrize(
    "answer_id", ["121715261X00420250307_205", "121704889X00320250212_024", "121705261X01420250221_228"]
)
def test_figures_of_speech_and_past_dates_are_no_deadlines(real, answer_id):
    kinds = real.column("select kind from parliament.answer_elements where answer_id = ?", answer_id)
    assert kinds and not {"deadline", "budget_with_deadline"} & set(kinds)


def test_an_anecdote_and_an_echo_count_for_nothing(real):
    assert counted(real, "121715261X00420250307_053") == []
    query = "select uncounted_reason from parliament.answer_elements where question_id = ? and element = ?"
    assert real.column(query, "121715254X00420250212_007", "選択的夫婦別氏制度") == ["echo"]


def test_a_caveat_is_no_refusal_and_yen_are_no_percentage(real):
    assert outcome(real, "121704080X00320250319_102") == "answered"
    assert outcome(real, "121705261X01120250217_110") == "deflected"

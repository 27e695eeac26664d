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
    low, high = real.value("select quantile_cont(novelty, [0.1, 0.9]) from parliament.exchanges")
    assert 4 < high / low < 6

from support import needs_real_data

pytestmark = needs_real_data


def test_session_217_has_members_with_p4(real_and_history):
    assert real_and_history.value("select count(p4) from parliament.member_scores where session = 217") >= 10


def test_talk_of_prices_turns_from_deflation_to_inflation(real_and_history):
    before, after = real_and_history.column(
        """select avg(position) from parliament.axis_sentences where axis = 'inflation'
        group by year(spoken_on) >= 2022 order by min(spoken_on)"""
    )
    assert before < -0.2 < 0.2 < after

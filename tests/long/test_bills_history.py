import pytest
from support import needs_real_data

pytestmark = needs_real_data


@pytest.mark.parametrize(("speaker", "until"), [("鈴木俊一", 1959), ("中村喜四郎", 1967), ("山田太郎", 1973)])
def test_a_namesake_of_long_ago_is_not_todays_member(real_and_history, speaker, until):
    query = """select count(*) > 0, count(member_id) from parliament.utterances
        where speaker = ? and year(spoken_on) <= ?"""
    assert real_and_history.rows(query, speaker, until) == [(True, 0)]


def test_p5_exists_in_the_sessions_with_bill_data(real_and_history):
    credited = set(real_and_history.column("select session from parliament.member_scores where p5 > 0"))
    scored = set(real_and_history.column("select session from parliament.member_scores where p5 is not null"))
    assert 217 in credited
    assert scored <= {*range(142, 209), *range(217, 222)}


def test_a_carried_over_bill_of_a_lead_and_fourteen_others(real_and_history):
    credits = "select session, credit from parliament.bill_credits where bill_id = '衆法-201-26'"
    assert real_and_history.rows(credits) == [(203, 2 / 16 * 10)]

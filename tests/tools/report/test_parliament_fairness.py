"""What parliament's pages choose to show of the program's readings, and how sure they make them sound."""

import csv
from urllib.parse import parse_qs, urlsplit

import pytest
from support.reports import page, parsed, report_of, text, whole, words

from monosashi.display.site.page import address, anchor

ICHIRO, HANAKO, SORA, JIRO = "衆-架空一郎", "衆-見本花子", "衆-空想そら", "衆-仮名次郎"
_VAGUE = "私は、それは認識を異にいたします。"
_CHANGES = {
    # None of Ichiro's three is sure: one is unlikely, one undecided, and one puts its request off.
    "parliament.commitments": """
        select * replace (
            if(commitment_id = 'EX901A_003/3', 0.49, probability) as probability,
            case commitment_id
                when 'answer-shugiin-901-001/4' then '場所は現在検討中である。'
                when 'EX901B_003/2' then '給付金は、本年六月までに支給いたします。'
                else sentence
            end as sentence
        ) from original
    """,
    "parliament.requests": """
        select * replace (
            if((question_id, request_number) = ('EX901A_002', 2), 'deferred', outcome) as outcome,
            is_met and (question_id, request_number) != ('EX901A_002', 2) as is_met,
            case when question_id = 'EX901B_002' then 0.6 when is_met then 0.9 else 0.1 end as met_probability
        ) from original
    """,
    # The latest oral refusal has no words that decline, and a witness declines too.
    "parliament.responses": f"""
        select * replace (
            if(question_id = 'EX901B_006', 'refused', outcome) as outcome,
            if(question_id = 'EX901A_002' and outcome = 'refused', '{_VAGUE}', sentence) as sentence
        ) from original
    """,
    # The plenary is named by its day, the chair was speaker in 901, and one house has written questions.
    "parliament.utterances": """
        select * replace (
            if(venue = 'plenary', '第１回定例会（第１日目）', meeting_name) as meeting_name,
            if(office = 'chair' and session = 901, '議長', speaker_position) as speaker_position,
            if(modality = 'written', '衆議院', house) as house
        ) from original
    """,
    "parliament.member_scores": "select * replace (coalesce(offices, 'chair') as offices) from original",
    "parliament.coverage": "select * replace (40 as missing_meeting_count) from original",
}


@pytest.fixture(scope="module")
def report(examples_out, tmp_path_factory):
    out = tmp_path_factory.mktemp("doubted")
    return report_of(examples_out, out, "en", lambda table, _: _CHANGES.get(table), domains=["parliament"])


def summary(report, *key):
    return text(parsed(page(report, *key)).find_class("diet-summary")[0])


def cards(report, *key):
    return [text(card) for card in whole(page(report, *key)).xpath("//*[@class='card'][blockquote]")]


def test_a_doubtful_commitment_is_counted_apart_and_is_nobodys_example(report):
    said = summary(report, "person", ICHIRO)
    assert "No clear commitment was found" in said and "Not counted: 3 doubtful readings." in said
    assert not any(card.startswith("A commitment") for card in cards(report, "person", ICHIRO))
    assert (
        "finds 2 commitments by the government, 2 with a date. Not counted: 1 doubtful reading."
        in summary(report, "person", SORA)
    )


def test_the_ledger_puts_the_doubtful_last_and_gives_them_no_date(report):
    ledger = cards(report, "commitments", "国会")
    assert ["Doubtful" in card for card in ledger] == [False] * 3 + [True] * 4
    assert ["Time named" in card for card in ledger] == [True] * 3 + [False] * 4
    (file,) = report.glob("pages/commitments-*.csv")
    rows = csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())
    assert [row["Certainty"] for row in rows] == ["Likely"] * 3 + ["Doubtful"] * 4


def test_a_commitment_is_beside_its_request(report, examples):
    request = examples.value("select request from parliament.requests where question_id = 'EX901B_011'")
    assert any(request[-20:] in card and "十二か所" in card for card in cards(report, "commitments", "国会"))


def test_a_subjects_example_of_a_commitment_names_the_subject(english, report):
    assert "What was promised" in words(page(english, "subject", "国会", "物価"))
    assert "What was promised" not in words(page(report, "subject", "国会", "物価"))


def test_a_count_of_one_session_links_to_that_sessions_commitments(report):
    (link,) = parsed(page(report, "responder", 901, JIRO)).xpath("//a[contains(@href, 'likely')]/@href")
    assert parse_qs(urlsplit(link).query) == {
        "ledger.session": ["901"], "ledger.responder_id": [JIRO], "ledger.certainty": ["likely"]
    }  # fmt: skip


def test_a_refusal_without_declining_words_is_marked_last_and_nobodys_example(report):
    refusals = cards(report, "refusals", "国会")
    assert [("Doubtful" in card, _VAGUE in card) for card in refusals] == [(False, False)] * 2 + [
        (True, True)
    ]
    assert _VAGUE not in words(page(report, "person", ICHIRO))


def test_only_a_witnesss_own_page_has_what_they_declined(report):
    assert "模擬学" not in words(page(report, "refusals", "国会"))
    assert len(cards(report, "responder", 901, "模擬学")) == 1


def test_an_outcome_that_the_program_is_unsure_of_is_marked(report):
    for member_id, question_id, is_marked in [(HANAKO, "EX901B_002", True), (SORA, "EX901B_011", False)]:
        root = parsed(page(report, "member", 901, member_id))
        reply = root.get_element_by_id(anchor("r", question_id, 1)).find_class("answer")[0]
        assert ("Doubtful" in text(reply)) == is_marked


def test_an_office_is_given_with_its_title_and_its_sessions(report):
    said = summary(report, "person", "衆-司会進")
    assert "Presided as 議長 (Session 901). Presided in くらし委員会 (Session 900)." in said
    assert "as くらし担当大臣 (Session 900 to Session 901)." in summary(report, "person", JIRO)


def test_a_summary_has_debates_led_bills_and_the_plenary_by_its_name(english, report):
    said = summary(report, "person", SORA)
    assert "gave their views in 1 meeting." in said and "Led: 昼寝休暇法案" in said
    assert "本会議" in summary(report, "person", ICHIRO)
    assert "Led:" not in summary(english, "person", ICHIRO)


def test_silence_is_set_against_what_the_data_lacks(english, report):
    assert "did nothing: the data holds only 3 meetings." in summary(report, "person", "衆-無言静香")
    lacking = "none of this house’s written questions"
    assert lacking in summary(report, "person", "参-創作文子")
    assert lacking not in summary(report, "person", ICHIRO) + summary(english, "person", "参-創作文子")
    assert "written questions (Lower house only)" in words(page(report, "coverage", "国会"))


def test_a_factions_members_are_those_of_its_session(english):
    links = parsed(page(english, "factions", 900)).xpath("//small/a[text() = 'Members']/@href")
    assert {urlsplit(link).path for link in links} == {address("members", 900)}


def test_the_first_pages_warning_leads_to_what_the_data_lacks(english):
    links = parsed(english / "index.html").xpath("//*[contains(@class, 'notice')]//@href")
    assert f"pages/{address('coverage', '国会')}" in links


def test_posts_are_not_credited_to_the_minutes(english):
    for key, is_credited in [(["opinion"], False), (["adaptation"], True)]:
        assert ("国立国会図書館" in text(parsed(page(english, *key)).find("body/footer"))) == is_credited

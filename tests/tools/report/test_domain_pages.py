"""What the pages of feedback, claims, debate, location and quality tell a reader."""

import pytest
from playwright.sync_api import expect
from support.reports import page, report_of, text, whole, words

from monosashi.display.site.tables import Row
from monosashi.domains.feedback.present.progress import progress


def part(file, element_id):
    return whole(file).get_element_by_id(element_id)


def cells(element):
    return [[text(cell) for cell in row] for row in element.xpath(".//tbody/tr")]


@pytest.mark.parametrize(
    ("gaps", "signals_met", "state"),
    [
        ([16, 29, 27], 2, "not_converging"),
        ([21, 12, 12, 28, 28, 20], 3, "not_converging"),
        ([40, 12, 14, 20, 26, 30], 0, "not_converging"),
        ([24, 16, 20, 16, 12], 2, "narrowing"),
        ([20, 20], 0, "not_converging"),
        ([30, None, 15], 0, "narrowing"),
        ([30], 0, "too_early"),
        ([4, 10], 3, "close"),
        ([30, 5, 5], 4, "converged"),
    ],
)
def test_the_gap_decides_whether_the_ai_is_converging(gaps, signals_met, state):
    cycles = [Row(cycle=n, mean_abs_deviation=gap, signals_met=signals_met) for n, gap in enumerate(gaps)]
    assert progress(cycles, 10).state == state


def test_a_gap_that_grew_again_is_shown_with_its_lowest_point():
    cycles = [Row(cycle=n, mean_abs_deviation=gap, signals_met=0) for n, gap in enumerate([40, 12, 20, 30])]
    assert [row.mean_abs_deviation for row in progress(cycles, 10).landmarks] == [40, 12, 30]


def test_a_growing_gap_is_not_shown_as_half_way_there(examples_out, tmp_path):
    growing = """
        select * replace (
            15.0 + cycle as mean_abs_deviation, false as is_small_deviation_signal,
            false as is_aligned_signal, 2 as signals_met
        ) from original
    """
    report = report_of(
        examples_out, tmp_path, "en", lambda t, _: t == "feedback.cycles" and growing, domains=["feedback"]
    )
    assert text(part(page(report, "feedback"), "verdict")) == (
        "The AI is not converging. Mean gap: 16.0 (Cycle 1) → 24.0 (Cycle 9). The aim is 10 or less. "
        "Signals not met: “Small gap”, “Analyst broadly agrees”"
    )
    assert part(page(report, "feedback"), "cycles").find_class("good") == []


def test_feedback_names_the_version_in_use_and_what_is_being_approved(english):
    said = words(page(english, "feedback"))
    assert "Knowledge base in use: v1.1.0 (rolled back: v1.2.0)" in said
    assert "Threshold now: 構造と立ち位置がかみ合えば 90% Proposed: 拠点が一つしかなければ 70% まで" in said
    assert text(part(page(english, "feedback"), "kb").find(".//h3")).startswith("v1.2.0 Rolled back")


def test_the_cases_come_first_with_their_steps(english, examples):
    file = page(english, "claims")
    assert whole(file).xpath("//*[@data-list]/@id")[:2] == ["cases", "worklist"]
    shown = {row[0][-8:]: row[2] for row in cells(part(file, "cases"))}
    steps = examples.rows("""
        select case_id, count(*) filter (needed_for = 'gold') || if(core_claim_count = 0, ' or more', '')
        from claims.cases left join claims.worklist using (case_id) group by case_id, core_claim_count
    """)
    assert shown == dict(steps)


def test_a_case_shows_its_roles_and_a_contradiction_from_both_sides(english):
    file = page(english, "case", "case-004")
    assert "Outcome c1 仮設ホテルズは2024年" in words(file) and "Timeline no core claim" in words(file)
    notes = [text(note) for note in whole(file).xpath("//article/p[@class='notice']")]
    assert [note[:21] for note in notes] == ["Contradicts c3 2館は202", "Contradicts c1 (core)"]


@pytest.mark.parametrize(
    ("debate_id", "reason", "marks"),
    [
        ("Star Cup D1", "vote, 2 to 1. The other side had more points", ["Does not decide", "Decides"]),
        ("friendly-1", "on points, 15 to 14. The votes were level.", ["Decides", "Does not decide"]),
        ("friendly-2", "on points, 16 to 9.", ["Decides", "Does not decide"]),
        ("Star Cup D2", "Bye No ballots were cast", []),
    ],
)
def test_a_debate_says_why_it_was_won(english, debate_id, reason, marks):
    file = page(english, "debate", debate_id)
    assert reason in text(part(file, "decision"))
    assert whole(file).xpath("//div[@class='grid two']//*[contains(@class, 'tag')]/text()") == marks


def test_the_debates_page_states_the_rule_in_force_and_keeps_a_criterions_capitals(
    english, examples_out, tmp_path
):
    changes = {
        "quality.parameters": """
            select * replace (if(name like '%.declared_winners_decide', '0', value) as value) from original
        """,
        "debate.scores": "select * replace ('use_of_POI' as criterion) from original",
    }
    report = report_of(examples_out, tmp_path, "en", lambda table, _: changes.get(table), domains=["debate"])
    assert "the majority decides; otherwise points do. One" in words(page(english, "debates"))
    assert "Points decide wherever there are any" in words(page(report, "debates"))
    assert "Use of POI" in words(page(report, "debate", "moon-cup-final"))


def test_standings_have_ranks_in_numbered_pools(english):
    ranks = [row[1] for row in cells(part(page(english, "debates"), "standings"))]
    assert ranks == ["1 Pool 1", "2 Pool 1", "3 Pool 1", "1 Pool 2", "1 Pool 2", "3 Pool 2"]


def test_a_search_for_a_team_finds_its_defeats_too(open_tab, english, examples):
    team, tab = "空想学園かめ組", open_tab()
    count, losses = examples.rows(
        "select debate_count, losses from debate.standings where participant = ?", team
    )[0]
    assert losses
    for file, name in [(page(english, "debates"), "results"), (english / "index.html", "find")]:
        tab.goto(file.as_uri())
        tab.locator(f"#{name} [name=q]").fill(team)
        expect(tab.locator(f"#{name} [data-rows-here] > *")).to_have_count(count)


def test_each_item_of_a_checklist_links_the_source_in_question(english, examples):
    items = part(page(english, "location", "mihon-cafe"), "checklist").findall("article")
    cited = examples.rows("""
        select distinct subject, url from location.checklist join location.sources using (report_id)
        where report_id = 'mihon-cafe' and list_contains(source_ids, source_id)
    """)
    assert cited and {
        (item.findtext(".//small"), url) for item in items for url in item.xpath(".//@href")
    } == set(cited)


def test_rejects_and_warnings_are_announced_and_can_be_searched(open_tab, troubled):
    tab = open_tab()
    tab.goto((troubled / "index.html").as_uri())
    tab.get_by_role("link", name="除外されたレコードは120件、警告の出た検査は1件です。").click()
    expect(tab.get_by_text("中核の主張は少数のはずです").first).to_be_visible()
    tab.locator("#rejects [name=q]").fill("case-119")
    expect(tab.locator("#rejects tbody tr")).to_have_count(1)
    expect(tab.locator("#rejects tbody tr")).to_contain_text("119行目")

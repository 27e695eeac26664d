"""Parliament's pages as a voter or a journalist meets them: in Chromium, from disk, on a phone."""

import pytest
from playwright.sync_api import expect
from support.reports import page, report_of

from monosashi.display.site.page import address, anchor

ICHIRO, HANAKO, JIRO = "衆-架空一郎", "衆-見本花子", "衆-仮名次郎"
_CROWDED = {
    # None of these asked anything. The first has a namesake, and the last has left.
    "parliament.members": """
        from original union all by name
        select *, member_name as spellings from (values
            ('参-架空一郎', '架空一郎', '参議院', '民主', '鳥取・島根', date '2041-01-20'),
            ('衆-髙根花', '髙根花', '衆議院', '国民', '千葉14', date '2040-01-20'),
            ('衆-東太郎', '東太郎', '衆議院', '無所属', '東京1', date '2040-01-20'),
            ('衆-西太郎', '西太郎', '衆議院', '見本党', '京都1', date '2040-01-20'),
            ('衆-昔太郎', '昔太郎', '衆議院', '見本党', '京都1', date '2030-01-20')
        ) as added (member_id, member_name, house, faction, district, last_listed_on)
    """,
    "parliament.factions": """
        from original union all values
            ('参議院', '民主', '国民民主党・新緑風会', '国民'),
            ('衆議院', '国民', '国民民主党・無所属クラブ', '国民'),
            ('衆議院', '無所属', null, '無所属')
    """,
    # Only the minister answered enough, and everyone else's shares are higher.
    "parliament.outcome_shares": f"""
        select * replace (
            if(name = '{JIRO}', 100, 1) as request_count, if(name = '{JIRO}', 9, 1) as meeting_count,
            if(name = '{JIRO}', 0.1, 1) as share
        ) from original
    """,
    "parliament.axis_positions": """
        from original where axis = 'public_debt' union all
        select * replace (
            8 as member_count, position - 0.2 as lower, position + 0.2 as upper,
            if(session = 900, 'no_earlier_session', 'rose') as verdict
        ) from original where axis = 'inflation'
    """,
}


@pytest.fixture(scope="module")
def crowded(examples_out, tmp_path_factory):
    out = tmp_path_factory.mktemp("crowded")
    return report_of(examples_out, out, "ja", lambda table, _: _CROWDED.get(table), domains=["parliament"])


@pytest.fixture
def visit(open_tab, crowded):
    tab = open_tab(viewport={"width": 390, "height": 740})

    def visit(*key):
        tab.goto((page(crowded, *key) if key else crowded / "index.html").as_uri())
        return tab

    return visit


def listed(tab):
    return tab.locator("[data-rows-here] td:first-child > a")


def test_two_people_of_one_name_are_told_apart(visit):
    tab = visit()
    tab.get_by_role("searchbox").fill("架空一郎")
    hits = tab.locator("#find li")
    expect(hits).to_have_count(2)
    hits.filter(has_text="参議院 · 国民民主党・新緑風会 · 鳥取・島根").get_by_role("link").click()
    expect(tab.locator(".diet-summary")).to_contain_text("この議員の質問はありません")
    titles = {tab.title()}

    tab.go_back()
    hits.filter(has_text="衆議院").get_by_role("link").click()
    expect(tab.locator(".diet-summary")).to_contain_text("主に取り上げたテーマ")
    assert tab.title() not in titles
    tab.locator(".diet-summary").get_by_role("link", name="3件").click()
    expect(tab.locator("[name=member_id] option:checked")).to_contain_text("架空一郎 (衆議院")
    expect(tab.locator("#ledger li")).to_have_count(3)


def test_every_sitting_member_is_found_by_name_reading_and_place(visit):
    tab = visit("people", "国会")
    for typed, names in [
        ("高根", ["髙根花"]),
        ("ミホン ﾊﾅｺ", ["見本花子"]),
        ("千葉14", ["髙根花"]),
        ("千葉県第１４区", ["髙根花"]),
        ("島根県", ["架空一郎"]),
        ("東京都", ["東太郎"]),
        ("京都", ["西太郎"]),
        ("質問", []),
    ]:
        tab.get_by_role("searchbox").fill(typed)
        expect(listed(tab)).to_have_text(names)


def test_a_search_of_the_scores_reads_names_and_not_no_evidence(visit):
    tab = visit("members", 901)
    expect(tab.locator("#members")).to_contain_text("根拠なし")
    tab.get_by_role("searchbox").fill("根")
    expect(listed(tab)).to_have_count(0)


def test_a_party_is_one_choice_across_the_houses_and_named_in_full(visit):
    tab = visit("people", "国会")
    for label, names in [("国民民主党", ["架空一郎", "髙根花"]), ("無所属", ["空想そら", "東太郎"])]:
        tab.locator("[name=party]").select_option(label=label)
        expect(listed(tab)).to_have_text(names)
    assert not {"無", "民主", "国民"} & set(tab.locator("[name=party] option").all_inner_texts())


def test_a_faction_chosen_after_a_change_of_session_is_the_one_in_the_address(visit, open_tab):
    tab = visit("members", 901)
    tab.locator("[name=party]").select_option("架空の会")
    tab.get_by_text("会期を切り替える").first.click()
    tab.get_by_role("link", name="第900回国会").click()
    expect(listed(tab)).to_have_text(["架空一郎"])
    tab.locator("[name=party]").select_option("見本党")
    afresh = open_tab()
    afresh.goto(tab.url)
    expect(afresh.locator("h1")).to_contain_text("第900回国会")
    expect(listed(afresh)).to_have_text(["仮名次郎", "司会進", "見本花子"])


def test_the_median_says_how_many_it_counts(visit, examples):
    ((count, of),) = examples.rows(
        "select max(peer_count), count(*) from parliament.score_intervals "
        "where session = 901 and house = '衆議院' and score = 'p5'"
    )
    assert count < of
    line = visit("members", 901).locator(".diet-medians", has_text="衆議院")
    expect(line).to_contain_text(f"掲載{of}人のうち")
    expect(line).to_contain_text(f"P5 {count}人")


def test_responders_with_few_requests_are_marked_and_lead_no_sort(visit):
    tab = visit("responders", 901)
    tab.get_by_role("button", name="答弁を控えた").click()
    expect(tab.locator("[data-order=descending]")).to_be_visible()
    rows = tab.locator("[data-rows-here] tr")
    expect(rows.first).to_contain_text("仮名次郎")
    expect(rows.filter(has_not_text="件数が少ない")).to_have_count(1)


def test_how_it_was_scored_leads_to_that_request(visit, examples):
    tab = visit("person", HANAKO)
    card = tab.locator("article", has_text="採点の内訳")
    quoted = card.locator("blockquote").first.inner_text().splitlines()[0]
    card.get_by_role("link", name="採点の内訳").click()
    target = tab.locator("article:target")
    expect(target).to_be_in_viewport()
    expect(target).to_contain_text(quoted)
    expect(target.locator(".formula")).to_be_visible()


def test_an_exchange_with_a_witness_is_marked_and_shows_no_points(visit):
    tab = visit("member", 901, HANAKO)
    marked = tab.locator("article", has_text="集計対象外")
    expect(marked).to_have_id(anchor("r", "EX901B_006", 1))
    expect(marked.locator(".scoring")).to_have_count(0)


def test_an_exchange_its_responder_and_their_page_as_a_member_link_both_ways(visit):
    tab = visit("member", 901, ICHIRO)
    tab.locator("summary", has_text="2041-02-05").click()
    for name, leads_to in [
        ("仮名次郎", address("responder", 901, JIRO)),
        ("議員としてのページ", address("person", JIRO)),
        ("第901回国会", address("responder", 901, JIRO)),
        ("2041-02-05", f"{address('member', 901, ICHIRO)}#{anchor('r', 'EX901A_002', 3)}"),
    ]:
        tab.get_by_role("link", name=name).first.click()
        tab.wait_for_url(f"**/{leads_to}")


def test_p4_gives_counts_intervals_a_verdict_and_units(visit):
    tab = visit("adaptation")
    prices, debt = (tab.locator(f"h2:has-text('{axis}') ~ .table").first for axis in ("物価", "財政"))
    expect(prices.locator("tbody tr").last).to_contain_text("8人、3発言")
    expect(prices.locator("tbody tr").last).to_contain_text("+0.55〜+0.95")
    expect(prices.locator("tbody tr").last).to_contain_text("+1の側へ動いた")
    expect(debt).to_contain_text("1人、1発言")
    expect(debt).to_contain_text("議員が少なく判定しない")
    expect(debt.locator(".interval")).to_have_count(0)
    shifts = tab.locator("details", has_text="測定できた議員の変化")
    for part in ("指標：前年比（%）", "0.46 → 3.04", "標準偏差の+1.51倍"):
        expect(shifts).to_contain_text(part)


def test_the_ledger_is_filtered_by_ministry_subject_member_and_due_date(visit, examples):
    tab = visit("commitments", "国会")
    source = (
        "parliament.commitments left join parliament.request_subjects using (question_id, request_number)"
    )
    subject = examples.value(f"select min(subject) from {source}")
    everything = examples.value("select count(*) from parliament.commitments")
    for name, value, condition in [
        ("ministry", "内閣府", "ministry = ?"),
        ("subjects", subject, "subject = ?"),
        ("member_id", HANAKO, "member_id = ?"),
        ("due_on.to", "2041-06-30", "due_on <= ?::date"),
    ]:
        count = examples.value(f"select count(distinct commitment_id) from {source} where {condition}", value)
        assert 0 < count < everything
        field = tab.locator(f"[name='{name}']")
        choose = field.fill if "." in name else field.select_option
        choose(value)
        expect(tab.locator("#ledger li")).to_have_count(count)
        choose("")
    with tab.expect_download() as download:
        tab.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) == everything + 1


def test_the_search_finds_a_subject(visit):
    tab = visit()
    tab.get_by_role("searchbox").fill("郵便")
    tab.get_by_role("link", name="郵便局").click()
    expect(tab).to_have_title("郵便局 · 国会 · ものさし")

"""Results, judges, standings and speakers, and a page for each debate."""

from collections import defaultdict
from collections.abc import Iterator

from monosashi.display.site.page import MAX_PAGES, Page, SearchEntry, address
from monosashi.display.site.section import Request, Section
from monosashi.display.site.tables import MAX_PAGED_ROWS, Groups, Listing, Tables
from monosashi.domains.debate.present.sources import BALLOTS, DEBATES, JUDGES, has_speakers

_ORDER = "held_on desc, debate_id"
_DEBATES = f"""(
    select
        * replace (coalesce(finding_count, 0) as finding_count), coalesce(topic, debate_id) as name,
        [participant_a, participant_n] as teams
    from {DEBATES}
    left join (select debate_id, count(*) as finding_count from debate.findings group by all)
    using (debate_id)
)"""
_FEW_BALLOTS = 5
_JUDGES = f"""(
    select
        *, compared_count < {_FEW_BALLOTS} as is_seldom_compared,
        decided_count < {_FEW_BALLOTS} as has_few_votes
    from {JUDGES}
)"""
# The release names a pool after one of its teams, a rival of the others. Here it has a number.
_STANDINGS = """(
    select
        *,
        if(rating_pool is null, null, dense_rank() over (order by pool_size desc nulls last, rating_pool))
            as pool_number
    from debate.standings
    left join (select rating_pool, count(*) as pool_size from debate.standings group by all)
    using (rating_pool)
)"""
_SPEAKERS = "(select *, speaker_rank is null as is_unranked from debate.speaker_standings)"
_AGREEMENT = """
    debate.agreement
    join (select criterion, min(criterion_label) as label from debate.scores group by all) using (criterion)
"""
_SHOWN = "semi join shown_debates using (debate_id)"
_MARKS = f"""(
    select
        (debate_id, judge_id) as ballot, criterion, min(criterion_label) as label,
        min(criterion_number) as criterion_number, max(max_score) as max_score,
        min(score) filter (side = 'A') as score_a, min(score) filter (side = 'N') as score_n
    from debate.scores {_SHOWN} group by debate_id, judge_id, criterion
)"""
_PRIVATE = {
    "topics and results": "debate.debates",
    "teams' names": "debate.standings",
    "speakers' names and scores": "debate.speeches",
    "what was said": "debate.turns",
    "judges' names and scores": "debate.ballots",
    "judges' comments": "debate.ballots where comment != ''",
}
_TOTALS = """
    select
        (select count(*) from debate.debates) as debate_count,
        (select count(*) from debate.judges) as judge_count
"""


def section(request: Request) -> Section:
    tables, words = request.tables, request.words
    totals = tables.one(_TOTALS)
    figures = [
        (words.text("debates", "試合"), words.number(totals.debate_count)),
        (words.text("judges", "ジャッジ"), words.number(totals.judge_count)),
    ]
    return Section(
        _pages(tables),
        address("debates"),
        words.text("Who won, and can the judges be trusted?", "誰が勝ったか。ジャッジは信頼できるか。"),
        figures if totals.debate_count else [],
        rank=40,
        private=tables.held(_PRIVATE),
    )


def _pages(tables: Tables) -> Iterator[Page]:
    debates = tables.listing(_DEBATES, _ORDER, MAX_PAGES)
    speakers = Listing()
    if has_speakers(tables.connection):
        # By rank first, so that a list that is cut short has the best of every tournament.
        speakers = tables.listing(_SPEAKERS, "speaker_rank, tournament, team, speaker", MAX_PAGED_ROWS)
    overview = {
        "speakers": speakers,
        "debates": debates,
        "judges": tables.listing(_JUDGES, "ballot_count desc, judge_id", MAX_PAGED_ROWS),
        "agreement": tables.listing(_AGREEMENT, "criterion"),
        "standings": tables.listing(_STANDINGS, "pool_number, rating_rank, participant", MAX_PAGED_ROWS),
    }
    yield Page("debates", overview)

    tables.keep("shown_debates", f"select debate_id from debate.debates order by {_ORDER} limit {MAX_PAGES}")
    ballots = tables.groups(f"{BALLOTS} {_SHOWN}", "debate_id", "judge_id", 50)
    marks = tables.groups(_MARKS, "ballot", "criterion_number, criterion", 50)
    turns = tables.groups(f"debate.turns {_SHOWN}", "debate_id", "turn_number", 100)
    findings = tables.groups(f"debate.findings {_SHOWN}", "debate_id", "rule, message", 100)
    speeches: Groups = defaultdict(Listing)
    if has_speakers(tables.connection):
        speeches = tables.groups(f"debate.speeches {_SHOWN}", "debate_id", "side, speech_number", 50)
    for debate in debates:
        key = debate.debate_id
        context = {
            "debate": debate,
            "ballots": ballots[key],
            "marks": marks,
            "speeches": speeches[key],
            "turns": turns[key],
            "findings": findings[key],
        }
        teams = " – ".join(filter(None, debate.teams))
        yield Page("debate", context, (key,), SearchEntry(debate.name, teams or key, [key, *debate.teams]))

"""One session's scores with their intervals, and each member's page of exchanges and arithmetic."""

from collections.abc import Iterator, Mapping

from monosashi.display.site.page import Page
from monosashi.display.site.tables import Row, Tables
from monosashi.domains.parliament.present.districts import district
from monosashi.domains.parliament.present.pages import exchanges
from monosashi.domains.parliament.present.pages.sessions import Assembly, among
from monosashi.domains.parliament.present.quotes import Speeches

_SHOWN = "semi join session_members using (session, member_id)"
# Where each interval lies on a scale from 0 to 100 that a score's members share. A few outliers run off
# its end, so that they do not squeeze everyone else into a dot. Zeros have no say in it: nearly every P5 is
# 0, and the scale would have no length.
_INTERVALS = f"""
    with scaled as (
        select
            *,
            least(0, quantile_cont(nullif(coalesce(lower, value), 0), 0.03) over scores) as scale_start,
            greatest(0, quantile_cont(nullif(coalesce(upper, value), 0), 0.97) over scores) as scale_end,
            nullif(scale_end - scale_start, 0) as scale_length
        from parliament.score_intervals {_SHOWN}
        window scores as (partition by score)
    )
    select
        *,
        [
            case
                when point is not null
                then round(100 * least(1, greatest(0, (point - scale_start) / scale_length)))::integer
            end
            for point in [lower, value, upper, median]
        ] as places
    from scaled
"""
_SHIFTS = f"(from parliament.axis_shifts {_SHOWN})"
_SHIFT_SENTENCES = f"""(
    select said.*, (member_id, axis, said.session) as side
    from parliament.axis_sentences as said join {_SHIFTS} as shifts using (member_id, axis)
    where said.session in (shifts.session, shifts.previous_session)
)"""
_DENSEST = f"""(
    select member_id, utterance_id from parliament.utterances {_SHOWN} where role = 'questioner'
    qualify row_number() over (partition by member_id order by fact_char_count desc, utterance_id) = 1
)"""
_CREDITS = f"""(
    select credits.*, if(motion_id is null, null, motions) as motion
    from all_bill_credits as credits {_SHOWN} left join all_motions as motions using (motion_id)
)"""


def pages(tables: Tables, assembly: Assembly, coverage: Row) -> Iterator[Page]:
    session = coverage.session
    tables.keep(
        "session_members",
        f"""
        select *, list(session order by session desc) over (partition by member_id) as session_numbers,
            (member_id, session) in (select (responder_id, session) from all_responder_scores) as has_answered
        from seats qualify {among([coverage])}
        """,
    )
    members = tables.rows("from session_members order by coalesce(reading, member_name), member_id")
    for member in members:
        person = assembly.people[member.member_id]
        member.district = district(member.district, assembly.is_diet).name
        member.names, member.sort_name = person.names, person.sort_name
    intervals = {(row.member_id, row.score): row for row in tables.rows(_INTERVALS)}
    reliability = tables.rows(f"from parliament.score_reliability where session = {session}")
    shared: dict[str, object] = {
        "place": assembly,
        "coverage": coverage,
        "intervals": intervals,
        "reliability": {(row.house, row.score): row.reliability for row in reliability},
    }
    medians = {(row.house, row.score): row for row in intervals.values()}
    yield Page("members", {**shared, "members": members, "medians": medians}, (coverage.key,))

    factors = tables.rows(
        f"from parliament.modality_factors where session = {session} and modality = 'written'"
    )
    shared |= {
        "speeches": Speeches(
            tables, f"select utterance_id from {_DENSEST} union ({exchanges.UTTERANCE_IDS})"
        ),
        "sigmas": {row.score: row.sigma for row in factors},
        "shift_sentences": tables.groups(_SHIFT_SENTENCES, "side", "utterance_id, sentence_number"),
    }
    parts: dict[str, Mapping[str, list[Row]]] = {
        "meetings": exchanges.by_member(tables),
        "densest": tables.groups(_DENSEST, "member_id", "utterance_id"),
        "shifts": tables.groups(_SHIFTS, "member_id", "adaptation is null, axis"),
        "credits": tables.groups(_CREDITS, "member_id", "credit desc, bill_id, amendment_id"),
    }
    for member in members:
        key = member.member_id
        context = shared | {"member": member} | {name: groups[key] for name, groups in parts.items()}
        yield Page("member", context, (session, key))

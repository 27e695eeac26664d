"""A member's P1 to P6 in one session."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import duckdb

from monosashi.display.equations import (
    added,
    equation,
    grouped,
    number,
    one_line,
    quoted,
    quoted_end,
    section,
)
from monosashi.domains.parliament.names import COMPONENT_SCORES, DIET
from monosashi.domains.parliament.present.assemblies import with_assembly
from monosashi.domains.parliament.present.explain_motions import motion_lines
from monosashi.domains.parliament.present.explain_outcomes import has_outcomes, outcome_lines, request_lines
from monosashi.domains.parliament.present.explain_terms import term_lines, uncertainty
from monosashi.domains.parliament.present.who import find_member
from monosashi.domains.parliament.present.worked_on import worked_on_lines
from monosashi.release.tables import records

Row = Mapping[str, Any]
_OF_MEMBER = "member_id = $1 and session = $2"
_COVERAGE = f"from {with_assembly('parliament.coverage')} where session = $1 and assembly = $2"
_POOLS = {
    "p1": f"""
        select modality, count(*) as items, sum(fact_char_count) as amount, sum(char_count) as base
        from parliament.utterances where {_OF_MEMBER} and role = 'questioner' and char_count > 0
    """,
    "p2": f"""
        select modality, count(*) as items, fsum(specificity_sum) as amount, sum(request_count) as base
        from parliament.exchanges where {_OF_MEMBER} and is_credited and specificity_sum is not null
    """,
    "p3": f"""
        select modality, count(*) as items, fsum(svdp) as amount, count(*) filter (is_repeat) as repeats
        from parliament.exchanges where {_OF_MEMBER} and is_credited and svdp is not null
    """,
}


@dataclass(frozen=True)
class _Member:
    release: duckdb.DuckDBPyConnection
    scores: Row
    top: int
    """How many exchanges to work through."""

    def rows(self, sql: str) -> list[dict[str, Any]]:
        return records(self.release, sql, self.scores["member_id"], self.scores["session"])

    def pools(self, score: str) -> list[dict[str, Any]]:
        """The score's evidence per modality, each with its σ."""
        return self.rows(f"""
            from ({_POOLS[score]} group by modality) join parliament.modality_factors using (modality)
            where session = $2 and score = '{score}' order by modality
        """)

    def parameter(self, name: str) -> str:
        query = "select value::double as value from quality.parameters where name = $1"
        return number(records(self.release, query, f"parliament_parameters.{name}")[0]["value"])


def explain_member(release: duckdb.DuckDBPyConnection, name: str, session: int | None, top: int) -> list[str]:
    member = _Member(release, find_member(release, name, session), top)
    scores = member.scores
    (coverage,) = records(release, _COVERAGE, scores["session"], scores.get("assembly", DIET))
    offices = scores["offices"] and f"acted as {scores['offices']}"
    side = {True: "government's side", False: "opposition", None: None}[scores.get("is_government")]
    about = (scores["house"], scores["faction"], side, scores.get("district"), offices)
    outcomes = outcome_lines(release, scores["member_id"], scores["session"], top)
    return [
        f"{scores['member_name']} ({scores['member_id']}), session {scores['session']}",
        ", ".join(filter(None, about)),
        *([f"This session's data lacks: {coverage['lacks']}"] if coverage["lacks"] else []),
        *section("What they worked on", worked_on_lines(release, scores["member_id"], scores["session"])),
        *section("P1 · information density: the % of characters in names, laws and figures", _p1(member)),
        *section("What their requests got, as a model reads the answers", outcomes),
        *section("P2 · specificity of the answers drawn: Σ R_spec / requests", _p2(member)),
        *section("P3 · raising new issues: Σ W × (Σ R_spec × scale) × exp(−k × ρ)", _p3(member)),
        *section("P4 · adapting to events: the mean of ΔP × ΔE", _p4(member)),
        *section("P5 · legislation: Σ share × weight × enacted (or an amendment's impact)", _p5(member)),
        *section("P6 · faction size: Total × K / seats ^ exponent", _p6(member)),
        *section("Uncertainty: intervals, and bands within the house and session", _intervals(member)),
        *section("The whole term of office, from all its evidence", term_lines(release, scores)),
    ]


def _p1(member: _Member) -> Iterator[str]:
    pools = member.pools("p1")
    for pool in pools:
        yield (
            f"{pool['modality']}: {pool['items']} question(s), "
            f"{pool['amount']} of {pool['base']} characters are names, laws and figures"
        )
    yield from _pooled(member, "p1", pools, "100 × ", "the data holds no question of theirs")


def _p2(member: _Member) -> Iterator[str]:
    pools = member.pools("p2")
    for pool in pools:
        yield (
            f"{pool['modality']}: {pool['items']} exchange(s), {pool['base']} request(s), "
            f"Σ R_spec {number(pool['amount'])}"
        )
    yield from _pooled(member, "p2", pools, "", "the data holds no whole answer to them that counts")


def _p3(member: _Member) -> Iterator[str]:
    pools = member.pools("p3")
    exchanges = member.rows(f"""
        from parliament.exchanges where {_OF_MEMBER} and is_credited and specificity_sum is not null
        order by svdp desc nulls last, specificity_sum desc, question_id
    """)
    for pool in pools:
        yield (
            f"{pool['modality']}: {pool['items']} question(s), {pool['repeats']} of them repeats, "
            f"Σ SVDP {number(pool['amount'])}"
        )
    reason = "the data holds too few earlier speeches to tell what is new" if exchanges else "P2 is null"
    yield from _pooled(member, "p3", pools, "", reason)
    for place, exchange in enumerate(exchanges[: member.top], start=1):
        yield f"Exchange {place} of {len(exchanges)}: {exchange['spoken_on']}, {exchange['question_id']}"
        yield from (f"  {line}" for line in _exchange(member, exchange))
    if len(exchanges) > member.top:
        yield f"--top {len(exchanges)} shows them all."


def _exchange(member: _Member, exchange: Row) -> Iterator[str]:
    elements = records(
        member.release,
        "from parliament.answer_elements where question_id = $1 and is_counted order by score desc, element",
        exchange["question_id"],
    )
    if has_outcomes(member.release):
        yield from request_lines(member.release, exchange["question_id"])
    else:
        yield f"asked {quoted_end(exchange['question_core'])}"
    for element in elements:
        product = f"{number(element['weight'])} × {number(element['specificity'])}"
        yield equation(f"{element['kind']} {quoted(element['element'])}", product, element["score"])
    yield equation("Σ R_spec", added(number(row["score"]) for row in elements), exchange["specificity_sum"])
    match = f"{number(exchange['similarity'])} × {number(exchange['coverage'])}"
    yield equation("A_rate (cosine × coverage)", match, exchange["answer_rate"])
    if exchange["svdp"] is not None:
        if not all(row["is_new"] for row in elements):
            new = added(number(row["score"]) for row in elements if row["is_new"])
            yield equation("Σ R_spec that is new", new, exchange["new_specificity_sum"])
        product = (
            f"{number(exchange['context_weight'])} × "
            f"({number(exchange['new_specificity_sum'])} × {member.parameter('specificity_scale')}) × "
            f"exp(-{member.parameter('novelty_decay')} × {number(exchange['semantic_density'])})"
        )
        kind = exchange["context_class"]
        if exchange["is_repeat"]:
            kind = f"{kind}, repeats {exchange['repeated_question_id']}"
        yield equation(f"SVDP ({kind})", product, exchange["svdp"])
    if exchange["url"]:
        yield one_line(exchange["url"])


def _pooled(
    member: _Member, score: str, pools: Sequence[Row], factor: str, null_reason: str
) -> Iterator[str]:
    """The raw and the adjusted score: sums over the modalities, per unit of `base` where pools have one."""
    name = score.upper()
    if member.scores[score] is None:
        yield f"{name} is null: {null_reason}."
        return
    bases = [str(pool["base"]) for pool in pools if "base" in pool]

    def pooled(terms: str) -> str:
        return f"{factor}{grouped(terms)} / {grouped(added(bases))}" if bases else terms

    raw = added(number(pool["amount"]) for pool in pools)
    adjusted = added(f"{number(pool['amount'])} × {number(pool['sigma'])}" for pool in pools)
    yield equation(f"{name} raw", pooled(raw), member.scores[f"{score}_raw"])
    yield from (_sigma(pool) for pool in pools if pool["modality"] == "written")
    yield equation(name, pooled(adjusted), member.scores[score])


def _sigma(factor: Row) -> str:
    if not factor["is_calibrated"]:
        return f"σ written (the default) = {number(factor['sigma'])}"
    ratio = f"{number(factor['oral_value'])} / {number(factor['written_value'])}"
    return equation("σ written (everyone's oral / written)", ratio, factor["sigma"])


def _p4(member: _Member) -> Iterator[str]:
    axes = member.rows(f"from parliament.axis_shifts where {_OF_MEMBER} and is_in_p4 order by axis")
    counted = [axis for axis in axes if axis["adaptation"] is not None]
    for axis in axes:
        if axis["null_reason"] == "within_noise":
            shift, error = number(axis["delta_position"]), number(axis["delta_position_error"])
            yield f"{axis['axis']}: left out, a ΔP of {shift} is within noise (standard error {error})"
            continue
        if axis["adaptation"] is None:
            yield f"{axis['axis']}: left out, {axis['null_reason'].replace('_', ' ')} (in the data)"
            continue
        yield (
            f"{axis['axis']}: since session {axis['previous_session']}, {axis['indicator']} went from "
            f"{number(axis['previous_indicator_value'])} to {number(axis['indicator_value'])}, "
            f"a ΔE of {number(axis['delta_indicator'])}"
        )
        shift = f"{number(axis['position'])} - {number(axis['previous_position'])}"
        yield equation("  ΔP", shift, axis["delta_position"])
        product = f"{number(axis['delta_position'])} × {number(axis['delta_indicator'])}"
        yield equation("  ΔP × ΔE", product, axis["adaptation"])
    if not counted:
        yield "P4 is null: on no axis does the data hold a shift beyond noise and the indicator's change."
        return
    for name, column, score in (("P4 raw", "adaptation", "p4_raw"), ("P4", "adjusted_adaptation", "p4")):
        terms = grouped(added(number(axis[column]) for axis in counted))
        yield equation(name, f"{terms} / {len(counted)}", member.scores[score])


def _p5(member: _Member) -> Iterator[str]:
    scores = member.scores
    if scores["p5"] is None:
        is_diet = scores.get("assembly", DIET) == DIET
        reason = "the session's bill data is lacking" if is_diet else "bills are read for the Diet only"
        yield f"P5 is null: {reason}."
        return
    credits = member.rows(f"from parliament.bill_credits where {_OF_MEMBER} order by credit desc, mention_id")
    for credit in credits:
        outcome = credit["impact"] if credit["amendment_id"] else int(credit["is_enacted"])
        factors = (credit["contribution_ratio"], credit["weight"], *([] if outcome is None else [outcome]))
        product = " × ".join(map(number, factors))
        state = "filed as chair" if credit["is_as_chair"] else (credit["stage"] or "amendment")
        yield f"{quoted(credit['title'])} {state.replace('_', ' ')}"
        yield equation(f"  {credit['amendment_id'] or credit['bill_id']}", product, credit["credit"])
        if credit.get("motion_id"):  # releases of earlier versions have no motions
            yield from motion_lines(member.release, credit["motion_id"])
    if not credits:
        yield "No bill or amendment in the data names them."
    earned = added(number(credit["credit"]) for credit in credits if credit["credit"])
    (factor,) = records(
        member.release,
        "from parliament.modality_factors where session = $1 and score = 'p5' and modality = 'written'",
        scores["session"],
    )
    yield equation("P5 raw", earned, scores["p5_raw"])
    yield equation("P5", f"{number(scores['p5_raw'])} × {number(factor['sigma'])}", scores["p5"])


def _p6(member: _Member) -> Iterator[str]:
    scores = member.scores
    if scores["total"] is None:
        reason = "none of P1–P5 exists" if scores["p5"] is None else "a P5 of 0 alone is no evidence"
        yield f"Total and P6 are null: {reason}."
        return
    present = [score for score in COMPONENT_SCORES if scores[score] is not None]
    terms = added(number(scores[score]) for score in present)
    yield equation(f"Total ({', '.join(present).upper()})", terms, scores["total"])
    if scores["p6"] is None:
        yield "P6 is null: no roster in the data gives their faction's seats in that term."
        return
    yield f"{scores['faction']} counts as {scores['seats']} seat(s) on the roster of {scores['roster_on']}."
    floor = member.parameter("min_seats")
    seats = scores["seats"] if scores["seats"] >= float(floor) else f"max({scores['seats']}, {floor})"
    factor = f"{member.parameter('faction_scale')} / {seats} ^ {member.parameter('seats_exponent')}"
    yield equation("P6", f"{number(scores['total'])} × {factor}", scores["p6"])


def _intervals(member: _Member) -> Iterator[str]:
    query = f"from parliament.score_intervals where {_OF_MEMBER} order by score"
    for row in member.rows(query):
        yield f"{row['score'].upper()}: {uncertainty(row)}"

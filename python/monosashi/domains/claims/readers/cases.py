"""Reads claims/: one record per case."""

from collections.abc import Iterator, Mapping
from typing import Any

from monosashi.domains.claims.readers.addresses import address
from monosashi.domains.claims.readers.other_names import misnamed_fields
from monosashi.domains.claims.readers.schema import ID_SPELLINGS, Case, Claim, Source
from monosashi.ingest.fields import Text, peek, shown, validate
from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.formats import entries
from monosashi.ingest.open_input import other_fields
from monosashi.ingest.reader import Reader, Record, Reject, Row

_TABLES = {
    "claims_cases": """
        case_id varchar, target_name varchar, outcome varchar, assigned_tier varchar, source_count integer,
        outcome_claim_id varchar, target_claim_id varchar, timeline_claim_id varchar, other_fields varchar
    """,
    "claims_sources": "case_id varchar, source_index integer, url varchar, other_fields varchar",
    "claims_claims": """
        case_id varchar, claim_id varchar, claim_index integer, claim_text varchar, claim_type varchar,
        is_core boolean, is_verified boolean, contradicts_core boolean, contradictions varchar[],
        coi varchar, core_role varchar, other_fields varchar
    """,
    "claims_evidence": """
        case_id varchar, claim_id varchar, evidence_index integer, source_index integer,
        evidence_type varchar, excerpt varchar, is_verified boolean
    """,
}
_MARKS = ("case_id", "transition_id", "target_name", "outcome", "claims", "claim_id", "core_claims_summary")
_CASE_FIELDS = frozenset(Case.model_fields)
_CLAIM_FIELDS = frozenset(Claim.model_fields)


def _read(file: InputFile) -> Iterator[Record | Reject]:
    has_case, strange_fields = False, None
    for entry in entries(file):
        case = validate(Case, entry)
        if isinstance(entry.value, Mapping):
            has_case = has_case or _shows_a_case(entry.value)
        if isinstance(case, list):
            case_id = peek(Text, entry, *ID_SPELLINGS)
            yield Reject(entry.place, case, case_id and f"case {case_id}")
            continue
        strange_fields = strange_fields or _strange_fields(entry.value)
        if problems := misnamed_fields(file, case, entry.value):
            yield Reject(entry.place, problems, f"case {case.case_id}")
        else:
            yield Record(entry.place, f"case {case.case_id}", _rows(case, entry.value))
    if strange_fields and not has_case:
        raise UnreadableFileError(
            f"looks like another tool's export: beside an id it has {shown(', '.join(strange_fields))}, "
            "and no target_name or claims. Move it out of claims/, or, if they are cases, add target_name"
        )


def _shows_a_case(given: Mapping[str, Any]) -> bool:
    """Any tool's records have an `id`. Those with a `case_id` beside it only refer to a case."""
    if "claim_id" in given and "claims" not in given:
        return False
    if "id" not in given or given.keys() & {"target_name", "claims", "core_claims_summary", "assigned_tier"}:
        return True
    return len(given.keys() & {"outcome", "sources"}) >= min(max(len(_strange_fields(given)), 1), 2)


def _strange_fields(given: Mapping[str, Any]) -> list[str]:
    return [key for key in given if key not in _CASE_FIELDS and key not in ID_SPELLINGS]


def _rows(case: Case, given: Mapping[str, Any]) -> dict[str, list[Row]]:
    key = {"case_id": case.case_id}
    id_fields = {name for name in ID_SPELLINGS if str(given.get(name)).strip() == case.case_id}
    return {
        "claims_cases": [
            {
                **key,
                "target_name": case.target_name,
                "outcome": case.outcome,
                "assigned_tier": case.assigned_tier,
                "source_count": len(case.sources),
                **dict(case.core_claims_summary),
                "other_fields": other_fields(given, _CASE_FIELDS | id_fields),
            }
        ],
        "claims_sources": [
            {**key, "source_index": index, **_source_row(source, given["sources"][index])}
            for index, source in enumerate(case.sources)
        ],
        "claims_claims": [
            {**key, "claim_index": index, **_claim_row(claim, given["claims"][index])}
            for index, claim in enumerate(case.claims)
        ],
        "claims_evidence": [
            {
                **key,
                "claim_id": claim.claim_id,
                "evidence_index": index,
                "source_index": link.source_index,
                "evidence_type": link.evidence_type,
                "excerpt": link.excerpt,
                "is_verified": link.verified,
            }
            for claim in case.claims
            for index, link in enumerate(claim.evidence)
        ],
    }


def _source_row(source: Source, given: object) -> Row:
    """Text that is more or less than a URL is kept among the other fields."""
    url = address(source.url or "")
    fields = given if isinstance(given, dict) else {"url": given}
    return {"url": url, "other_fields": other_fields(fields, ("url",) if url == source.url else ())}


def _claim_row(claim: Claim, given: Mapping[str, Any]) -> Row:
    return {
        "claim_id": claim.claim_id,
        "claim_text": claim.claim_text,
        "claim_type": claim.claim_type,
        "is_core": claim.is_core,
        "is_verified": claim.verified,
        "contradicts_core": claim.contradicts_core,
        "contradictions": sorted(set(claim.contradictions) - {""}),
        "coi": claim.coi,
        "core_role": claim.core_role,
        "other_fields": other_fields(given, _CLAIM_FIELDS),
    }


READER = Reader("claims", (".json", ".jsonl"), _TABLES, _read, marks=_MARKS)

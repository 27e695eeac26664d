"""Fields that decide Gold, written under another name or in another place."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from monosashi.domains.claims.readers.schema import Case, Claim, CoreClaimsSummary, Evidence, Source
from monosashi.ingest.extras import Extra, extras, first_problems, lacks, name_unread
from monosashi.ingest.files import InputFile
from monosashi.ingest.reader import Problem

_DECIDING = ("contradicts_core", "is_core", "coi")
_COI = re.compile(
    r"\bcoi\b|(conflicts?( of)?|competing|vested|self) ?interests?|interest conflict|^has interests?$|"
    r"interested part|\bself ?(report|publish|sourc|declar|claim|promot|serving|assert)|first party|"
    r"利益相反|利害(?!関係者)|自己申告|自社の?(発表|申告|公表|発信|調べ|情報|資料|ソース|由来)|自称"
)
_PARTY = re.compile(r"^(is )?(self|interest)$|^自社$|当事者|利害関係者")
"""Names that stand for coi as flags only: they may also hold a link, or the names of those involved."""
_INDEPENDENCE = re.compile(r"independen|third party|独立|第三者|中立")
_OWN_WORD = re.compile(
    r"(coi\W*)?(self([ -]?(report|publish|sourc|declar|fund)\w*)?|first[ -]party)|coi|利益相反(あり|有り?)?|"
    r"(自社|自己|本人|当事者|自身|当社)(の?(発表|申告|公表|発信|調べ|発言|情報|資料))?"
)
_MENTIONS_SELF = re.compile(r"self|\bown\b|in-house|自社|自己|自身|本人|当事者|当社|社内")
_CONTRADICTION = re.compile(
    r"contradict|\bconflict(?!s? ?(of|interest))|refut|rebut|\bcounter(s\b| ?(evidence|claim|example|arg))|"
    r"disput|\boppos|inconsisten|incompatib|negates|denies|\bagainst|disagree|disprov|falsif|invalidat|clash|undermin|"
    r"contrary|\bcontra$|反する|覆|at odds|矛盾|反証|反論|反駁|反対|"
    r"否定(?![文形的])|対立|食い?違|相違|不一致|不整合|齟齬|背反|(?<!利益)相反|抵触"
)
_STATED_OUTRIGHT = re.compile(r"contradict|矛盾|反証")
_CONSISTENCY = re.compile(r"\bconsistent|(supports|agrees with) core|(?<!不)整合")
_CONTRADICTS = re.compile(
    r"(contradict|refut|conflict(?!$))(s|es|ed|ing|ion|ory)?( core)?|(矛盾|反証)(あり|有り?|する)?"
)
_CORE = re.compile(
    r"\b(is)?core\b|\bis key$|\bkey claim|\b(main|central|primary|essential|critical|crucial|important|"
    r"major|principal|decisive)"
    r"( claims?( ids?)?)?$|コア|核|主要|重要(?!度)|中心|必須|主たる"
)
_IS_CORE = re.compile(
    r"(is )?core|(core|main|key|central) claim|(コア|中核|核心)(主張|クレーム)?|主要(主張|クレーム)"
)
_VERIFIED = re.compile(r"^(is )?(verified|verification)$|^検証(済み?)?$")
_RELATION = re.compile(
    r"relat|about|source|context|origin|elaborat|explain|"
    r"support|depend|deriv|based|basis|premise|see also|parent|child|follow|next|prev|after|before|"
    r"duplicate|same|similar|merge|split|link|\brefs?\b|referenc|order|関連|根拠|前提|参照|依存|補足|補強|支持|親|順"
)


def misnamed_fields(file: InputFile, case: Case, given: Mapping[str, Any]) -> list[Problem]:
    """The added fields that stand for an absent one. Those that might, or are not published, are named."""
    found = list(extras(case, given) if case.claims else extras(case, given, depth=1))
    name_unread(file, filter(_is_worth_naming, found))
    ids = {claim.claim_id for claim in case.claims}
    links = {id(link): claim for claim in case.claims for link in claim.evidence}
    problems = ((extra, _problem(extra, _claims_of(extra, case, links), ids)) for extra in found)
    return first_problems(chain(problems, _replacements(case, found)))


def _replacements(case: Case, found: Sequence[Extra]) -> Iterator[tuple[Extra, Problem]]:
    """Fields of any name that some claims have in place of one that the others give."""
    on_claims = [extra for extra in found if isinstance(extra.owner, Claim) and len(extra.keys) == 1]
    for field in _DECIDING if on_claims else ():
        # A flag that is written only where it is set shows no habit of writing it.
        if not any(not lacks(claim, field) and getattr(claim, field) is not True for claim in case.claims):
            continue
        beside = {extra.keys for extra in on_claims if not lacks(extra.owner, field)}
        for extra in on_claims:
            is_core = getattr(extra.owner, "is_core", False)
            fits = extra.is_yes if field != "coi" else is_core and (extra.is_yes or _mentions_self(extra))
            if fits and extra.affirms and extra.word != "1" and extra.keys not in beside:
                yield extra, extra.problem(field, f"give the claim its {field}, as the others have")


def _mentions_self(extra: Extra) -> bool:
    return bool(_MENTIONS_SELF.search(extra.word))


def _is_worth_naming(extra: Extra) -> bool:
    """Nothing tells what a flag of an unknown name stands for."""
    if isinstance(extra.owner, Claim):
        may_be_coi = extra.owner.is_core and lacks(extra.owner, "coi") and _mentions_self(extra)
        return may_be_coi or (extra.is_yes and any(lacks(extra.owner, field) for field in _DECIDING))
    return isinstance(extra.owner, Evidence | CoreClaimsSummary)


def _claims_of(extra: Extra, case: Case, links: Mapping[int, Claim]) -> Sequence[Claim]:
    """The claims that the field may speak of."""
    match extra.owner:
        case Claim() as claim:
            return [claim]
        case Evidence() as link:
            return [links[id(link)]]
        case Source() as source:
            indexes = {index for index, each in enumerate(case.sources) if each is source}
            return [c for c in case.claims if any(link.source_index in indexes for link in c.evidence)]
    return case.claims


def _problem(extra: Extra, claims: Sequence[Claim], ids: set[str]) -> Problem | None:
    if isinstance(extra.owner, Case):
        if extra.keys == ("claim_id",) and lacks(extra.owner, "claims"):
            return Problem("this is a claim or a label, not a case; a case lists its claims under claims")
        if _is_stray_claim(extra, ids):
            return extra.problem("a claim", "move it into claims")
    if not claims:
        return None
    field = (
        _for_coi(extra, claims)
        or _for_contradiction(extra, claims, ids)
        or _for_core(extra, claims)
        or _for_verification(extra)
    )
    return extra.problem(field, f"give the claim its {field}") if field else None


def _is_stray_claim(extra: Extra, ids: set[str]) -> bool:
    if not extra.has_keys("claim_text"):
        return False
    is_deciding = any(extra.value.get(key) for key in ("is_core", "contradicts_core", "contradictions"))
    return not ids or is_deciding or extra.is_named(_CONTRADICTION) or extra.is_named(_CORE)


def _for_coi(extra: Extra, claims: Sequence[Claim]) -> str | None:
    is_own_word = _OWN_WORD.fullmatch(extra.word)
    is_on_claim = isinstance(extra.owner, Claim)
    is_plainly_coi = extra.is_spelt_like("coi") or extra.keys in (("利益相反",), ("conflict_of_interest",))
    if is_on_claim and is_own_word and is_plainly_coi and claims[0].coi != "self":
        return "coi"
    if not any(claim.is_core and lacks(claim, "coi") for claim in claims):
        return None
    if extra.is_named(_COI):
        tells = extra.affirms or bool(_OWN_WORD.match(extra.word))
    elif extra.is_named(_PARTY):
        tells = extra.is_yes or bool(is_own_word)
    else:
        is_dependent = extra.is_named(_INDEPENDENCE) and extra.is_no
        tells = is_on_claim and (is_dependent or bool(is_own_word and not extra.is_remark))
    return "coi" if tells else None


def _for_contradiction(extra: Extra, claims: Sequence[Claim], ids: set[str]) -> str | None:
    if any(claim.contradicts_core for claim in claims):
        return None
    is_named = extra.is_named(_CONTRADICTION) or extra.is_spelt_like("contradicts_core")
    names_a_claim = type(extra.value) in (str, int) and str(extra.value).strip() in ids
    is_unflagged = any(lacks(claim, "contradicts_core") for claim in claims)
    if not isinstance(extra.owner, Claim):
        is_stated = names_a_claim or (extra.affirms and (extra.is_yes or extra.is_named(_STATED_OUTRIGHT)))
        return "contradicts_core" if is_named and is_stated and is_unflagged else None
    claim = extra.owner
    if names_a_claim and not claim.contradictions and _may_be_contradiction(extra, claim):
        return "contradictions"
    if extra.is_yes and len(extra.keys) == 1 and extra.is_spelt_like("contradicts_core"):
        return "contradicts_core"
    tells = (
        (is_named and extra.affirms and (extra.is_yes or not claim.contradictions))
        or (extra.is_named(_CONSISTENCY) and extra.is_no)
        or (_CONTRADICTS.fullmatch(extra.word) and not extra.is_remark)
    )
    return "contradicts_core" if tells and is_unflagged else None


def _may_be_contradiction(extra: Extra, claim: Claim) -> bool:
    """Of a field that names a claim. A number may be anything, even where the claims are numbered."""
    is_other_relation = extra.word.isdigit() or extra.is_named(_RELATION) or extra.is_remark
    return str(extra.value) != claim.claim_id and (extra.is_named(_CONTRADICTION) or not is_other_relation)


def _for_core(extra: Extra, claims: Sequence[Claim]) -> str | None:
    is_named = extra.is_named(_CORE) or extra.is_spelt_like("is_core")
    if isinstance(extra.owner, Claim):
        tells = (is_named and extra.is_yes and extra.affirms) or _IS_CORE.fullmatch(extra.word)
        return "is_core" if tells and lacks(extra.owner, "is_core") else None
    if isinstance(extra.owner, Case) and is_named:
        named = [claim for claim in claims if claim.claim_id == extra.value]
        return "is_core" if named and lacks(named[0], "is_core") else None
    return None


def _for_verification(extra: Extra) -> str | None:
    claim = extra.owner
    if not isinstance(claim, Claim):
        return None
    if not claim.evidence and (extra.has_keys("source_index") or extra.has_keys("evidence_type")):
        return "evidence"
    is_verified = len(extra.keys) == 1 and extra.is_named(_VERIFIED) and extra.is_yes
    return "verified" if is_verified and lacks(claim, "verified") else None

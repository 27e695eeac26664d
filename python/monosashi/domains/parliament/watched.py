"""The values of this domain that `monosashi diff` compares and quality.changes records."""

from monosashi.domains.parliament.names import ALL_SCORES, DIET
from monosashi.release.watched import Watched

WATCHED = {
    "Member scores": Watched("parliament.member_scores", ("member_id", "session"), ALL_SCORES),
    "Member bands": Watched("parliament.score_intervals", ("member_id", "session", "score"), ("band",)),
    "Term scores": Watched(
        "parliament.member_term_scores", ("member_id", "house", "term_start_on", "score"), ("value", "band")
    ),
    "Responder scores": Watched(
        "parliament.responder_scores",
        ("assembly", "responder_id", "session"),
        ("answer_rate", "specificity", "refusal_share"),
        newer_keys={"assembly": DIET},
    ),
    "Ministry scores": Watched(
        "parliament.ministry_scores",
        ("assembly", "ministry", "session"),
        ("met_share", "refused_share", "commitment_count"),
        newer_keys={"assembly": DIET},
    ),
    "Opinion fields": Watched(
        "parliament.opinion_fields",
        ("topic", "window_start"),
        ("divergence", "divergence_reading", "curl", "curl_reading"),
    ),
}

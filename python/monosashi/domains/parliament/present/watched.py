"""What `monosashi diff` compares in this domain."""

from monosashi.display.watched import Watched
from monosashi.domains.parliament.present.scores import ALL_SCORES

WATCHED = {
    "Member scores": Watched("parliament.member_scores", ("member_id", "session"), ALL_SCORES),
    "Member bands": Watched("parliament.score_intervals", ("member_id", "session", "score"), ("band",)),
    "Responder scores": Watched(
        "parliament.responder_scores",
        ("responder_id", "session"),
        ("answer_rate", "specificity", "refusal_share"),
    ),
    "Ministry scores": Watched(
        "parliament.ministry_scores",
        ("ministry", "session"),
        ("met_share", "refused_share", "commitment_count"),
    ),
    "Opinion fields": Watched(
        "parliament.opinion_fields",
        ("topic", "window_start"),
        ("divergence", "divergence_reading", "curl", "curl_reading"),
    ),
}

"""What `monosashi diff` compares in this domain."""

from monosashi.display.watched import Watched

WATCHED = {
    "Member scores": Watched(
        "parliament.member_scores", ("member_id", "session"), ("p1", "p2", "p3", "p4", "p5", "p6")
    ),
    "Member bands": Watched("parliament.score_intervals", ("member_id", "session", "score"), ("band",)),
    "Responder scores": Watched(
        "parliament.responder_scores",
        ("responder_id", "session"),
        ("answer_rate", "specificity", "refusal_share"),
    ),
    "Opinion fields": Watched(
        "parliament.opinion_fields",
        ("topic", "window_start"),
        ("divergence", "divergence_reading", "curl", "curl_reading"),
    ),
}

"""The values of this domain that `monosashi diff` compares and quality.changes records."""

from monosashi.release.watched import Watched

WATCHED = {
    "Gold flags": Watched("claims.cases", ("case_id",), ("is_gold", "is_gold_strict", "gold_reason")),
    "Case sources": Watched("claims.sources", ("case_id", "source_index"), ("url", "is_search_page")),
    "Case reviews": Watched("claims.reviews", ("case_id", "claim_id", "field", "reviewer"), ("value",)),
    "Reviewers' agreement": Watched("claims.agreement", ("level", "field"), ("agreement", "kappa")),
    "Reviewers' disagreements": Watched(
        "claims.disagreements", ("case_id", "claim_id", "field"), ("decides_gold", "is_settled")
    ),
}

"""The values of this domain that `monosashi diff` compares and quality.changes records."""

from monosashi.release.watched import Watched

WATCHED = {
    "Site verdicts": Watched(
        "location.reports",
        ("report_id",),
        ("stated_rating", "allowed_ratings", "is_rating_allowed", "derived_confidence", "is_valid"),
    ),
    "Site charts": Watched("location.charts", ("report_id", "subject"), ("figures", "source_ids")),
}

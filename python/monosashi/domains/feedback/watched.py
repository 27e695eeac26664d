"""The values of this domain that `monosashi diff` compares and quality.changes records."""

from monosashi.release.watched import Watched

WATCHED = {
    "Feedback cycles": Watched("feedback.cycles", ("cycle",), ("mean_abs_deviation", "bias", "signals_met")),
    "Convergence by measure": Watched(
        "feedback.convergence", ("cycle", "measure"), ("mean_abs_deviation", "is_small_deviation_signal")
    ),
    "Analyst's ratings": Watched(
        "feedback.ratings", ("evaluation_id", "measure"), ("y_confidence", "ai_confidence")
    ),
    "Regression verdicts": Watched("feedback.regressions", ("kb_version",), ("status", "mean_abs_deviation")),
    "Knowledge-base candidates": Watched(
        "feedback.kb_candidates", ("candidate_id",), ("y_approval_status", "reproduction_count")
    ),
    "Analyst's remarks": Watched("feedback.remarks", ("remark_id",), ("stance", "point_name")),
}

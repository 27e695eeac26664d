"""The values of this domain that `monosashi diff` compares and quality.changes records."""

from monosashi.release.watched import Watched

WATCHED = {
    "Debate results": Watched(
        "debate.debates",
        ("debate_id",),
        ("decision", "winner", "winner_by_votes", "points_a", "points_n", "votes_a", "votes_n"),
    ),
    "Debate standings": Watched("debate.standings", ("participant",), ("rating_rank", "rating", "wins")),
    "Debate speeches": Watched("debate.speeches", ("debate_id", "side", "criterion"), ("speaker", "score")),
    "Speaker standings": Watched(
        "debate.speaker_standings", ("tournament", "team", "speaker"), ("speaker_rank", "mean_score")
    ),
}

"""What `monosashi diff` compares in this domain."""

from monosashi.display.watched import Watched

WATCHED = {
    "Debate results": Watched(
        "debate.debates",
        ("debate_id",),
        ("winner", "winner_by_votes", "points_a", "points_n", "votes_a", "votes_n"),
    ),
    "Debate standings": Watched("debate.standings", ("participant",), ("rating_rank", "rating")),
}

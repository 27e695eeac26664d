"""What `monosashi diff` compares in this domain."""

from monosashi.display.watched import Watched

WATCHED = {
    "Gold flags": Watched("claims.cases", ("case_id",), ("is_gold", "is_gold_strict", "gold_reason")),
}

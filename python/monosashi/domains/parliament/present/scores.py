"""The names of a member's scores, which are columns of parliament.member_scores."""

COMPONENT_SCORES = ("p1", "p2", "p3", "p4", "p5")
"""They add up to the total."""

ALL_SCORES = (*COMPONENT_SCORES, "p6")

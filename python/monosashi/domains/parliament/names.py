"""Names that the published tables use."""

COMPONENT_SCORES = ("p1", "p2", "p3", "p4", "p5")
"""Columns of parliament.member_scores. They add up to the total."""

ALL_SCORES = (*COMPONENT_SCORES, "p6")

DIET = "国会"
"""The Diet, in a column `assembly`."""

OUTCOMES = ("committed", "answered", "rejected", "deferred", "refused", "deflected")
"""What can become of a request. The first three meet it."""

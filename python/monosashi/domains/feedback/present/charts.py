"""The charts of this domain's pages."""

import altair as alt

from monosashi.display.site.charts import GREY, Chart, Charts, page_rows
from monosashi.display.site.wording import Wording


def _deviations(words: Wording) -> Chart:
    gap, bias = (
        words.text("Mean gap", "平均乖離"),
        words.text("Bias (AI − analyst)", "偏り（AI − アナリスト）"),
    )
    cycle, points = words.text("Cycle", "サイクル"), words.text("Points", "ポイント")
    lines = (
        page_rows()
        .transform_fold(["gap", "bias"])
        .transform_calculate(name=alt.expr.if_(alt.datum.key == "gap", gap, bias))
        .mark_line(point=True)
        .encode(
            x=alt.X("cycle:O", title=cycle, axis=alt.Axis(labelAngle=0, labelOverlap=True)),
            y=alt.Y("value:Q", title=points),
            color=alt.Color("name:N", scale=alt.Scale(domain=[gap, bias])),
            tooltip=[alt.Tooltip("cycle:O", title=cycle), alt.Tooltip("value:Q", title=points, format=".1f")],
        )
    )
    target = (
        page_rows()
        .mark_rule(color=GREY, strokeDash=[4, 4], aria=False)
        .encode(y=alt.Y("max(target):Q", title=points))
    )
    return alt.layer(target, lines, height=240)


def _ratings(words: Wording) -> Chart:
    scale = alt.Scale(domain=[0, 100])
    analyst, ai = words.text("Analyst", "アナリストの納得度"), words.text("AI", "AIの確信度")
    bubbles = (
        page_rows()
        .mark_circle(opacity=0.6)
        .encode(
            x=alt.X("analyst:Q", scale=scale, title=analyst),
            y=alt.Y("ai:Q", scale=scale, title=ai),
            size=alt.Size("claims:Q", legend=None, scale=alt.Scale(range=[20, 700])),
            tooltip=[
                alt.Tooltip("analyst:Q", title=analyst),
                alt.Tooltip("ai:Q", title=ai),
                alt.Tooltip("claims:Q", title=words.text("Claims", "主張の数")),
            ],
        )
    )
    diagonal = (
        alt.Chart(alt.InlineData([{"analyst": 0, "ai": 0}, {"analyst": 100, "ai": 100}]))
        .mark_line(color=GREY, strokeDash=[4, 4], strokeWidth=1, aria=False)
        .encode(x="analyst:Q", y="ai:Q")
    )
    return alt.layer(diagonal, bubbles, usermeta={"isSquare": True})


CHARTS: Charts = {"deviations": _deviations, "ratings": _ratings}

"""The charts of this domain's pages."""

from typing import Any

import altair as alt

from monosashi.display.site.charts import COLOURS, INK, PALE, Chart, Charts, page_rows
from monosashi.display.site.wording import Wording


def _indicator(_: Wording) -> Chart:
    # A plain mapping, as Altair's Axis refuses the expression that Vega-Lite takes for a title.
    y_axis: dict[str, Any] = {"tickCount": 3, "titleLimit": 120, "title": {"expr": "data('rows')[0].unit"}}
    x_axis = alt.Axis(format="%Y-%m", tickCount=4, grid=False, labelOverlap=True)
    line: Chart = (
        page_rows()
        .mark_line(point=True)
        .encode(
            x=alt.X("day:T", title=None, axis=x_axis, scale=alt.Scale(type="utc", padding=16)),
            y=alt.Y("indicator:Q", scale=alt.Scale(zero=False), axis=y_axis),
            color=alt.value(COLOURS[1]),
        )
        .properties(height=130)
    )
    return line


def _arrows(words: Wording) -> Chart:
    """Square, and with one scale on both axes, or a head would not point along its shaft."""
    scale = alt.Scale(domain=alt.ExprRef("[-data('rows')[0].reach, data('rows')[0].reach]"), nice=False)
    base = (
        page_rows()
        .transform_calculate(angle="atan2(datum.to_x - datum.x, datum.to_y - datum.y) * 180 / PI")
        .encode(opacity=alt.Opacity("authors:Q", legend=None, scale=alt.Scale(range=[0.3, 1])))
    )
    shafts = base.mark_rule(color=INK, strokeWidth=1.5).encode(
        x=alt.X("x:Q", scale=scale, title=words.text("← oppose · support →", "← 反対 ・ 賛成 →")),
        y=alt.Y(
            "y:Q", scale=scale, title=words.text("Second axis (no fixed meaning)", "第2軸（意味は不定）")
        ),
        x2="to_x:Q",
        y2="to_y:Q",
    )
    heads = base.mark_point(shape="M0,-1L.7,.8L-.7,.8Z", filled=True, size=70).encode(
        x="to_x:Q", y="to_y:Q", angle=alt.Angle("angle:Q", scale=None)
    )
    return alt.layer(shafts, heads, usermeta={"isSquare": True})


def _against_noise(words: Wording) -> Chart:
    axis = alt.Axis(labelAngle=0, labelOverlap=True, labelSeparation=8)
    base = page_rows().encode(x=alt.X("label:O", title=None, axis=axis))
    return alt.layer(
        base.mark_rule(color=PALE, strokeWidth=12).encode(y=alt.Y("low:Q", title=None), y2="high:Q"),
        base.mark_circle(size=80, opacity=1).encode(
            y="value:Q",
            tooltip=[
                alt.Tooltip("label:N", title=words.text("Window", "期間")),
                alt.Tooltip("value:Q", title=words.text("Value", "値"), format=".2f"),
            ],
        ),
        height=150,
    )


CHARTS: Charts = {
    "indicator": _indicator,
    "arrows": _arrows,
    "against_noise": _against_noise,
}

"""The charts of this domain's pages."""

from typing import Any

import altair as alt

from monosashi.display.site.charts import COLOURS, INK, PALE, Chart, Charts, label_axis, page_rows
from monosashi.display.site.wording import Wording


def _steps(_: Wording) -> Chart:
    bars: Chart = (
        page_rows()
        .mark_bar(size=22)
        .encode(
            x=alt.X("value:Q", title=None),
            y=label_axis(),
            color=alt.Color("score:N", scale=alt.Scale(domain=["P1", "P2", "P3", "P4", "P5"])),
            tooltip=[alt.Tooltip("score:N", title="P"), alt.Tooltip("value:Q", title="=", format=".2f")],
        )
        .properties(height=alt.Step(34))
    )
    return bars


def _responders(words: Wording) -> Chart:
    met = words.text("Match of the answers (0–1)", "答弁の一致度（0〜1）")
    declined = words.text("Share read as declining", "控えたと判定した割合")
    points: Chart = (
        page_rows()
        .mark_circle(opacity=0.55)
        .encode(
            x=alt.X("answer_rate:Q", title=met),
            y=alt.Y("refusal_share:Q", title=declined, axis=alt.Axis(format="%")),
            size=alt.Size("answers:Q", legend=None, scale=alt.Scale(range=[15, 500])),
            color="kind:N",
            tooltip=[
                alt.Tooltip("name:N", title=words.text("Name", "氏名")),
                alt.Tooltip("answers:Q", title=words.text("Answers", "答弁数")),
                alt.Tooltip("answer_rate:Q", title=met, format=".2f"),
                alt.Tooltip("refusal_share:Q", title=declined, format=".0%"),
            ],
        )
        .properties(height=280)
    )
    return points


def _over_time(field: str, title: str) -> Chart:
    """Two of these stand one above the other. An unseen layer of all rows gives them the same time axis."""
    is_position = field == "position"
    # A plain mapping, as Altair's Axis refuses the expression that Vega-Lite takes for a title.
    y_axis: dict[str, Any] = {"minExtent": 40, "maxExtent": 40, "tickCount": 3, "titleLimit": 120}
    if not is_position:
        y_axis["title"] = {"expr": "data('rows')[0].unit"}
    axis = alt.Axis(format="%Y-%m", tickCount=4, grid=False, labelOverlap=True)
    base = page_rows().encode(
        x=alt.X("day:T", title=None, axis=axis, scale=alt.Scale(type="utc", padding=16))
    )
    line = (
        base.transform_filter(f"isValid(datum.{field})")
        .mark_line(point=True)
        .encode(
            y=alt.Y(
                f"{field}:Q",
                title=title,
                scale=alt.Scale(zero=False),
                axis=y_axis,
            ),
            color=alt.value(INK if is_position else COLOURS[1]),
            tooltip=[alt.Tooltip("label:N", title="·"), alt.Tooltip(f"{field}:Q", title=title, format=".2f")],
        )
    )
    poles = alt.Chart(alt.InlineData([{"position": -1}, {"position": 1}])).mark_rule(color=PALE, aria=False)
    guides = [poles.encode(y="position:Q")] if is_position else []
    return alt.layer(line, base.mark_point(opacity=0, aria=False), *guides, height=110)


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
    "steps": _steps,
    "responders": _responders,
    "positions": lambda words: _over_time("position", words.text("Position", "立場")),
    "indicator": lambda words: _over_time("indicator", words.text("Indicator", "指標")),
    "arrows": _arrows,
    "against_noise": _against_noise,
}

"""The charts of this domain's pages."""

import altair as alt

from monosashi.display.site.charts import GREY, PALE, Chart, Charts, label_axis, page_rows
from monosashi.display.site.wording import Wording


def _ranges(_: Wording) -> Chart:
    base = page_rows().encode(y=label_axis())
    return alt.layer(
        alt.Chart(alt.InlineData([{}]))
        .mark_rule(color=GREY, strokeDash=[3, 3], aria=False)
        .encode(x=alt.datum(0)),
        base.mark_rule(color=PALE, strokeWidth=8).encode(x=alt.X("low:Q", title=None), x2="high:Q"),
        base.mark_circle(size=90, opacity=1).encode(x="value:Q"),
        height=alt.Step(28),
    )


CHARTS: Charts = {"ranges": _ranges}

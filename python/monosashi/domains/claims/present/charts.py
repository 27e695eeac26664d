"""The charts of this domain's pages."""

import altair as alt

from monosashi.display.site.charts import Chart, Charts, label_axis, page_rows
from monosashi.display.site.wording import Wording


def _counts(_: Wording) -> Chart:
    base = page_rows().encode(x=alt.X("value:Q", axis=None), y=label_axis())
    figures = base.mark_text(align="left", dx=5, fontSize=13).encode(text=alt.Text("value:Q", format=","))
    return alt.layer(base.mark_bar(size=20, cornerRadiusEnd=2), figures, height=alt.Step(32))


CHARTS: Charts = {"counts": _counts}

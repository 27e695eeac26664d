"""What all charts share. A page holds only a chart's rows; static/drawing.js joins them to its definition."""

from collections.abc import Callable, Mapping
from typing import Any

import altair as alt

from monosashi.display.site.wording import Wording

Chart = alt.Chart | alt.LayerChart | alt.FacetChart
Charts = Mapping[str, Callable[[Wording], Chart]]
"""The functions that define charts, by the name under which a template asks for each."""
# Variables of static/site.css, so that a chart follows the page into dark mode.
INK, GREY, PALE = "var(--accent)", "var(--soft)", "var(--pale)"
COLOURS = [INK, "var(--ochre)", "var(--teal)", "var(--plum)", "var(--slate)"]
_CONFIG = {
    "font": "system-ui, sans-serif",
    "background": None,
    "padding": {"left": 5, "top": 5, "right": 14, "bottom": 5},
    "view": {"stroke": None},
    "range": {"category": COLOURS},
    "mark": {"color": INK},
    "text": {"color": "var(--ink)"},
    "title": {"color": "var(--ink)"},
    "header": {"labelColor": GREY, "titleColor": GREY},
    "axis": {
        "gridColor": "var(--line)",
        "domainColor": PALE,
        "tickColor": PALE,
        "labelColor": GREY,
        "labelFontSize": 12,
        "labelLimit": 170,
        "titleColor": GREY,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
    },
    "axisQuantitative": {"tickCount": 5},
    "legend": {"orient": "top", "title": None, "labelFontSize": 12, "labelColor": GREY},
}


def specifications(charts: Charts, wording: Wording) -> dict[str, dict[str, Any]]:
    """Each chart's Vega-Lite specification, by name. The browser tests draw them, so none is validated."""
    return {
        name: chart(wording).to_dict(validate=False) | {"config": _CONFIG} for name, chart in charts.items()
    }


def page_rows() -> alt.Chart:
    return alt.Chart(alt.NamedData("rows"))


def label_axis() -> alt.Y:
    return alt.Y("label:N", sort=None, title=None, axis=alt.Axis(ticks=False, domain=False, labelPadding=8))

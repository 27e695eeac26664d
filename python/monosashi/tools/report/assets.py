"""The files that all pages share: style, behaviour, the charts' definitions and Vega itself."""

import json
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files

import altair as alt
import vl_convert

from monosashi import domains
from monosashi.core.cache_files import read_cached, write_cached
from monosashi.display.site.charts import specifications
from monosashi.display.site.wording import Wording

_VEGA_CREDIT = (
    "/*! Vega, Vega-Lite and Vega-Embed (c) University of Washington Interactive Data Lab, BSD-3-Clause.\n"
    "    Bundled with their dependencies by vl-convert, https://github.com/vega/vl-convert */\n"
)


def assets(wording: Wording) -> Iterator[tuple[str, bytes]]:
    for file in files("monosashi.display.site").joinpath("static").iterdir():
        yield file.name, file.read_bytes()
    modules = domains.modules("present.charts").values()
    charts = specifications({name: chart for each in modules for name, chart in each.CHARTS.items()}, wording)
    yield "charts.js", f"window.chartSpecifications = {json.dumps(charts)};".encode()
    yield "vega.js", _vega()


def _vega() -> bytes:
    """Bundling needs no network, but takes seconds, so it is done once for each version."""
    version = ".".join(alt.VEGALITE_VERSION.split(".")[:2])
    name = f"vega-lite-{version}-{metadata.version('vl-convert-python')}.js"
    if (bundle := read_cached(name)) is None:
        script = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;", version)
        write_cached(name, bundle := (_VEGA_CREDIT + script).encode())
    return bundle

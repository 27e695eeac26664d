"""The files that all pages share: style, behaviour, the charts' definitions and Vega itself."""

import json
from collections.abc import Collection, Iterator, Mapping
from importlib import metadata
from pathlib import Path

import altair as alt
import vl_convert

from monosashi import domains
from monosashi.core.cache_files import read_cached, write_cached
from monosashi.display import site
from monosashi.display.site.charts import specifications
from monosashi.display.site.lists import COMPACT
from monosashi.display.site.wording import Wording

_STATIC = Path(site.__file__).with_name("static")
_SCRIPTS = [_STATIC / name for name in ("page.js", "lists.js", "drawing.js")]
_VEGA_CREDIT = (
    "/*! Vega, Vega-Lite and Vega-Embed (c) University of Washington Interactive Data Lab, BSD-3-Clause.\n"
    "    Bundled with their dependencies by vl-convert, https://github.com/vega/vl-convert */\n"
)


def assets(
    wording: Wording, names: Collection[str], same_spellings: Mapping[str, str]
) -> Iterator[tuple[str, bytes]]:
    """`names` are the domains shown. The style and the scripts of each follow the frame's, in one file."""
    own = [folder for name, folder in domains.paths("present/static").items() if name in names]
    styles = [_STATIC / "site.css", *(file for folder in own for file in sorted(folder.glob("*.css")))]
    yield "site.css", b"\n".join(file.read_bytes() for file in styles)

    words = {
        "count": wording.text("# found", "#件"),
        "none": wording.text("Nothing matches", "該当なし"),
        "failed": wording.text(
            "The list could not be loaded. Reload the page.",
            "一覧を読み込めませんでした。再読み込みしてください。",
        ),
    }
    constants = f"""\
"use strict";
const WORDS = {json.dumps(words, **COMPACT)};
const SAME_SPELLINGS = new Map(Object.entries({json.dumps(same_spellings, **COMPACT)}));
"""
    scripts = [*_SCRIPTS, *(file for folder in own for file in sorted(folder.glob("*.js")))]
    yield "site.js", b"\n".join([constants.encode(), *(file.read_bytes() for file in scripts)])

    modules = [module for name, module in domains.modules("present.charts").items() if name in names]
    if charts := {name: chart for module in modules for name, chart in module.CHARTS.items()}:
        definitions = json.dumps(specifications(charts, wording))
        yield "charts.js", f"window.chartSpecifications = {definitions};".encode()
        yield "vega.js", _vega()


def _vega() -> bytes:
    """Bundling needs no network, but takes seconds, so it is done once for each version."""
    version = ".".join(alt.VEGALITE_VERSION.split(".")[:2])
    name = f"vega-lite-{version}-{metadata.version('vl-convert-python')}.js"
    if (bundle := read_cached(name)) is None:
        script = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;", version)
        write_cached(name, bundle := (_VEGA_CREDIT + script).encode())
    return bundle

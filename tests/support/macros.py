"""The project's macros without dbt, for those that need little of it."""

from jinja2 import Environment

from monosashi.core.paths import PROJECT


def macros(file, **context):
    """The macros of `macros/<file>`, as attributes. `ref` gives the bare name."""
    text = (PROJECT / "macros" / file).read_text(encoding="utf-8")
    return Environment(extensions=["jinja2.ext.do"]).from_string(text).make_module({"ref": str, **context})

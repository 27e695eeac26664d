"""What Great Expectations' site builder is given, so that its pages need no network and keep text as text."""

import base64
import html
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
import vl_convert
from great_expectations.render import RenderedSectionContent, RenderedTableContent
from great_expectations.render.renderer import ValidationResultsPageRenderer
from great_expectations.render.view import DefaultJinjaPageView

from monosashi.core.output import printable

_SUMMARY_LINES = 100


class OfflineView(DefaultJinjaPageView):  # type: ignore[misc]
    """The library's view, with our templates in place of those that need a script or a style from a CDN.

    The library escapes a template's string parameters. Everything else is escaped here.
    """

    def __init__(self, summary: Sequence[str] = (), warned: Sequence[str] = ()) -> None:
        """The first page shows the run's `summary`, and marks the suites that only `warned`."""
        super().__init__()
        self.env.loader = jinja2.ChoiceLoader(
            [jinja2.FileSystemLoader(Path(__file__).with_name("templates")), self.env.loader]
        )
        if (more := len(summary) - _SUMMARY_LINES) > 0:  # the last lines hold the totals
            summary = [f"… {more:,} lines before these", *summary[more:]]
        self.env.globals |= {"summary": summary, "warned": warned}
        self.env.filters |= {"text": _text, "picture": _picture}

    @jinja2.pass_context
    def render_content_block(self, context: Any, block: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(block, list) and any(map(_is_block, block)):
            block = [each if _is_block(each) else _text(each) for each in block]
        elif not _is_block(block):
            return "" if block is None else _text(block)
        return super().render_content_block(context, block, *arguments, **options)

    def render_string_template(self, template: Any) -> Any:
        if not isinstance(template, Mapping):
            return _text(template)
        escaped = {**template, "template": _text(template.get("template", ""))}
        escaped.pop("tooltip", None)  # it only repeats the expectation's type
        return super().render_string_template(escaped)

    def render_markdown(self, markdown: str) -> str:
        return f"<p>{_text(markdown)}</p>"

    @staticmethod
    def _escape_template_param_value(value: Any) -> str:
        return _text(value)


def _is_block(value: object) -> bool:
    return isinstance(value, Mapping) and "content_block_type" in value


def _text(value: object) -> str:
    return html.escape(printable(str(value)))


def _picture(chart: Any) -> str:
    """A Vega-Lite chart, drawn here and not in the browser."""
    drawn = vl_convert.vegalite_to_svg(chart, allowed_base_urls=[])
    return f"data:image/svg+xml;base64,{base64.b64encode(drawn.encode()).decode()}"


class ResultsRenderer(ValidationResultsPageRenderer):  # type: ignore[misc]
    """Adds the failing rows below the overview. The library lists only their values."""

    def render(self, validation_results: Any, suite_parameters: Any = None) -> Any:
        for measured in (each.result for each in validation_results.results):
            # A check of distinct values counts them without a share, on which the library's renderer trips.
            if measured.get("unexpected_count") and "unexpected_percent" not in measured:
                measured["observed_value"] = measured.pop("partial_unexpected_list", None)
                del measured["unexpected_count"]
        page = super().render(validation_results, suite_parameters)
        failing = (each for each in validation_results.results if not each.success)
        if tables := [_rows(each) for each in failing if each.result.get("partial_unexpected_index_list")]:
            page.sections.insert(
                1, RenderedSectionContent(section_name="Failing rows", content_blocks=tables)
            )
        return page


def _rows(outcome: Any) -> Any:
    expectation, rows = outcome.expectation_config, outcome.result["partial_unexpected_index_list"]
    count = outcome.result["unexpected_count"]
    shown = f"The first {len(rows):,} of {count:,}" if count > len(rows) else f"{count:,}"
    effect = "This stops a release." if expectation.severity == "critical" else "This is only a warning."
    columns = outcome.result["shown_columns"]
    return RenderedTableContent(
        header=expectation.description or expectation.type,
        subheader=f"{shown} failing row{'s' * (count != 1)}. {effect}",
        header_row=columns,
        table=[[row[name] for name in columns] for row in rows],
        styling={"classes": ["failing-rows"], "body": {"classes": ["table", "table-sm"]}},
    )

"""Every kind of the report's pages in the modes that are too many for `make test`."""

import pytest
from support.browsing import IS_HARMLESS, PHONE, browser, faults_of, open_tab, unfolded  # noqa: F401
from support.reports import hostile, one_of_each_kind, report_of


@pytest.mark.parametrize(("language", "viewport"), [("en", PHONE), ("ja", {"width": 1280, "height": 800})])
def test_every_kind_of_page_fits_and_is_accessible_in_light_mode(
    open_tab,  # noqa: F811
    examples_out,
    tmp_path,
    language,
    viewport,
):
    pages = one_of_each_kind(report_of(examples_out, tmp_path, language))
    faults, drawn = faults_of(open_tab(viewport=viewport), pages)
    assert drawn and faults == {}


def test_hostile_text_runs_on_no_kind_of_page(open_tab, examples_out, tmp_path):  # noqa: F811
    tab = open_tab(bypass_csp=True)
    for page in one_of_each_kind(report_of(examples_out, tmp_path, rewrite=hostile)):
        unfolded(tab, page)
        assert tab.evaluate(IS_HARMLESS), page.name

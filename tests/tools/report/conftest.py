"""Reports of the examples' release."""

import pytest
from support.browsing import browser, open_tab  # noqa: F401
from support.reports import hostile, report_of


@pytest.fixture(scope="session")
def english(examples_out, tmp_path_factory):
    return report_of(examples_out, tmp_path_factory.mktemp("english"))


@pytest.fixture(scope="session")
def japanese(examples_out, tmp_path_factory):
    return report_of(examples_out, tmp_path_factory.mktemp("japanese"), "ja")


@pytest.fixture(scope="session")
def attacked(examples_out, tmp_path_factory):
    return report_of(examples_out, tmp_path_factory.mktemp("attacked"), rewrite=hostile)


_TROUBLES = {
    "quality.rejects": """
        from original union all by name
        select
            'claims/cases.json' as path, 'line ' || range as place, 'case case-' || range as unit,
            'claims[0].is_core' as field, repeat('x', 60) as value, true as is_at_fault,
            'claims[0].is_core = ''x'': not a yes or no; write true or false' as cause
        from range(120)
    """,
    "quality.files": """
        from original union all by name
        select 'claims/cases.json' as path, 'claims' as domain, 'rejected' as status, 120 as records_rejected
    """,
    "quality.checks": """
        from original union all by name
        select
            'claims.cases' as suite, 'expect_column_values_to_be_between' as expectation, 'warned' as status,
            'Core claims are few; over 20 in many cases suggests that every claim was marked core. '
            || 'Found: 25; 31. Affects the Gold flags, the worklist and the summary.' as detail
    """,
}


@pytest.fixture(scope="session")
def troubled(examples_out, tmp_path_factory):
    """Of a release with rejected records and a check that warned."""
    out = tmp_path_factory.mktemp("troubled")
    return report_of(examples_out, out, "ja", lambda table, _: _TROUBLES.get(table), domains=["claims"])

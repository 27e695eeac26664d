"""What a report holds of each domain, and what the command says of it."""

import shutil
from pathlib import Path

import duckdb
import pytest
from support.reports import broken_links, parsed, report_of

from monosashi import domains
from monosashi.core.paths import PROJECT
from monosashi.display.site.page import File
from monosashi.display.site.section import Request
from monosashi.display.site.tables import Tables
from monosashi.display.site.wording import Language
from monosashi.release.tables import open_release
from monosashi.tools.report.scope import keep_only
from monosashi.tools.report.write import Report, wording

# Every file, reject, check and parameter is made to show, and to name the domain that it belongs to.
_OWNERS = f"unnest({[*domains.NAMES, 'parameters', 'quality']}) as owners (owner)"
_SEED = "if(owner = 'parliament', 'axes', owner) || '_parameters'"
_TELLING = {
    "quality.files": f"""
        from original union all by name select 'secret-file-' || owner as path, owner as domain from {_OWNERS}
    """,
    "quality.rejects": f"""
        from original union all by name
        select 'secret-file-' || owner as path, 'secret-reject-' || owner as value from {_OWNERS}
    """,
    "quality.checks": f"""
        from original union all by name
        select suite, 'x' as expectation, 'warned' as status, 'secret-check-' || owner as detail
        from {_OWNERS}, unnest([owner || '.x', 'raw.' || owner || '_x']) as suites (suite)
    """,
    "quality.parameters": f"""
        from original union all by name
        select
            'secret-parameter-' || owner as name, true as is_overridden,
            if(owner = 'location', 'location_rules', {_SEED}) as seed
        from {_OWNERS}
    """,
}
# Something of each domain's data, pages, style or charts.
_TRACES = {
    "parliament": ["見本花子", "国立国会図書館"],
    "feedback": ["KUMA", "feedback.html", '"deviations"'],
    "claims": ["case-004", "claims.html", '"counts"'],
    "debate": ["moon-cup", "debates.html", '"ranges"'],
    "location": ["見本町1-2-3", "locations.html", ".pips"],
}


def everything(report):
    return "".join(
        file.read_text() for file in report.rglob("*") if file.is_file() and file.name != "vega.js"
    )


@pytest.mark.parametrize("chosen", [["parliament"], ["debate", "location"]])
def test_nothing_of_another_domain_is_written(examples_out, english, tmp_path, chosen):
    shutil.copytree(english, tmp_path / "report")  # an earlier, whole report is in its place
    report = report_of(examples_out, tmp_path, rewrite=lambda table, _: _TELLING.get(table), domains=chosen)
    written, whole = everything(report), everything(english)
    for owner in [*domains.NAMES, "parameters", "quality"]:
        secrets = [f"secret-{kind}-{owner}" for kind in ("file", "reject", "check", "parameter")]
        for trace in secrets + _TRACES.get(owner, []):
            assert (trace in written) == (owner in chosen), trace
        assert all(trace in whole for trace in _TRACES.get(owner, []))
    assert broken_links(report) == []


def test_a_page_cannot_even_read_another_domain_or_an_unknown_table_of_quality(examples_out):
    with open_release(examples_out) as release:
        release.execute("create view quality.history as from claims.cases")
        keep_only(release, ["parliament"])
        for table in ("claims.cases", "quality.history"):
            with pytest.raises(duckdb.CatalogException):
                release.execute(f"from {table}")


def test_the_command_names_the_private_text_of_the_chosen_domains(cli, english, tmp_path):
    shutil.copytree(english.parent / "parquet", tmp_path / "parquet", symlinks=True)
    named = ["--title", "見本区の<立地>", "--credit", "見本区議会事務局"]
    said = cli("report", "--out", tmp_path, "--domain", "location", *named)
    assert "location: site addresses" in said and "the names of input files" in said
    assert "analyst" not in said and "rejected" not in said
    for page in map(parsed, (tmp_path / "report").rglob("*.html")):
        assert page.findtext(".//title").endswith(" · 見本区の<立地>")
        assert "見本区議会事務局" in page.find(".//footer").text_content()

    said = cli("report", "--out", tmp_path, "--domain", "diet", status=2)
    assert "no domain 'diet'. It has: claims, debate, feedback, location, parliament." in said


def test_a_kind_of_text_is_named_only_if_the_release_has_it(examples_out):
    with open_release(examples_out) as release:
        request = Request(Tables(release), wording(Language.EN))
        claims, debate = (domains.modules("present.pages")[name] for name in ("claims", "debate"))
        assert "reviewers' names and verdicts" in claims.section(request).private
        assert len(debate.section(request).private) == 6
        for table in ("claims.reviews", "debate.standings", "debate.speeches", "debate.turns"):
            release.execute(f"create or replace view {table} as select 1 where false")
        assert claims.section(request).private == ["cases, claims and excerpts of their sources"]
        assert debate.section(request).private == [
            "topics and results",
            "judges' names and scores",
            "judges' comments",
        ]


@pytest.mark.parametrize(
    ("shown", "private", "is_suggested"),
    [
        (["parliament", "feedback"], ["feedback", "quality"], True),
        (["feedback"], ["feedback", "quality"], False),
        (["parliament"], ["quality"], False),
    ],
)
def test_domain_is_suggested_where_it_could_leave_private_text_out(shown, private, is_suggested):
    lines = Report(Path(), dict.fromkeys(private, ("text",)), shown).warning()
    assert any("--domain" in line for line in lines) == is_suggested


def test_a_domains_rejected_parameters_are_shown_without_a_path_of_the_machine(
    examples_out, land_files, tmp_path
):
    names = ["debate_parameters", "claims_parameters"]
    files = {f"parameters/{name}.csv": "name,value\nzzz,1\n" for name in names}
    raw = land_files(files | {"claims/a.jsonl": [{"case_id": "c", "target_name": "A"}]})
    raw.connection.table("raw.rejects").write_parquet(str(rejects := tmp_path / "rejects.parquet"))
    landed = {
        "quality.files": f"""
            from original union all by name select path, 'parameters' as domain from '{rejects}'
        """,
        "quality.rejects": f"from '{rejects}'",
    }
    report = report_of(examples_out, tmp_path, "ja", lambda table, _: landed.get(table), domains=["debate"])
    written = everything(report)
    assert "debate_parameters にありません" in written and "claims_parameters" not in written
    assert str(PROJECT) not in written


def test_a_download_opens_in_excel_and_runs_no_formula():
    assert File.csv("a.csv", ["名"], [["=1+1"]]).content.decode() == "\ufeff名\r\n'=1+1\r\n"

"""`monosashi init`."""

import json

from saved_samples import TEMPLATES, template_records, template_tables
from support import landed, run_cli, write_files

from monosashi import domains
from monosashi.ingest import seeds
from monosashi.ingest.new_folder import write_templates

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def test_a_new_folder_holds_no_record_even_in_an_ascii_locale(tmp_path):
    folder = tmp_path / "資料 'a'"
    assert f"{folder}/README.md tells" in run_cli("init", folder, env=ASCII_LOCALE).stdout
    checked = run_cli("check", folder, env=ASCII_LOCALE)
    assert checked.returncode == 1 and "no input record was read" in checked.stdout, checked.stderr
    assert "0 records: 0 accepted, 0 duplicate, 0 rejected" in checked.stdout
    assert "skipped: claims/: cases.json: still a template" in checked.stdout


def test_japanese_is_queried_and_printed_in_an_ascii_locale(examples_out):
    sql = "select distinct member_name from parliament.member_scores where member_name like '見本%'"
    for locale in (ASCII_LOCALE, {"PYTHONIOENCODING": "ascii"}):
        result = run_cli("query", sql, "--out", examples_out, "--format", "csv", env=locale)
        assert (result.stdout, result.stderr) == ("member_name\n見本花子\n", "")


def test_each_input_has_a_template_that_is_read_once_it_is_filled_in(tmp_path):
    tables = template_tables()
    headers = {name: text.partition("\n")[0] + "\n" for name, text in tables.items()}
    assert headers == {name: text for name, text in TEMPLATES.items() if name.endswith(".csv")}
    raw = landed(write_files(tmp_path, tables | template_records()))
    assert raw.column("select path from raw.files where records_accepted != 1") == []
    readers = {reader.folder for reader in (*domains.readers(), seeds.READER)}
    assert set(raw.column("select reader from raw.files")) == readers


def test_the_invented_record_is_refused_beside_real_ones(land_files):
    invented = json.loads(TEMPLATES["claims/cases.json"])
    raw = land_files({"claims/cases.json": [*invented, {"case_id": "mine"}]})
    assert raw.column("select case_id from raw.claims_cases") == ["mine"]
    assert raw.rows("select place, field from raw.rejects") == [("[0]", "_template")]


def test_nothing_is_overwritten(tmp_path):
    write_files(tmp_path, {"claims/cases.json": "mine"})
    written, kept = write_templates(tmp_path, domains.paths("starter"))
    assert kept == [tmp_path / "claims/cases.json"]
    assert kept[0].read_text() == "mine"
    assert write_templates(tmp_path, domains.paths("starter")) == ([], sorted(written + kept))


def test_a_file_in_the_way_is_named(tmp_path):
    result = run_cli("init", write_files(tmp_path, {"a": ""}) / "a")
    assert (result.returncode, "A file stands where" in result.stderr) == (2, True)

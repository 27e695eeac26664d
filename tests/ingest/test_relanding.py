"""Landing again reads only what changed, and gives what landing afresh would."""

import random
from dataclasses import replace

import duckdb
import pytest
from support import Database, landed, write_files
from support.diet import written_question

from monosashi import domains
from monosashi.build.built import landed_inputs
from monosashi.ingest import landing
from monosashi.ingest.assignment import assign_readers
from monosashi.ingest.landing import land

FOLDER = "parliament/written_questions"
TABLES = ("parliament_written_questions", "claims_cases", "files", "rejects")


class Relander:
    def __init__(self, folder):
        self.folder, self.raw, self.opened = folder, Database(duckdb.connect()), []
        self.readers = [replace(reader, read=self._noting(reader.read)) for reader in domains.readers()]

    def _noting(self, read):
        return lambda file: self.opened.append(file.path) or read(file)

    def __call__(self, files):
        """The files that were read."""
        self.opened.clear()
        write_files(self.folder, files)
        land(self.raw.connection, assign_readers([self.folder], self.readers), self.readers)
        return self.opened


@pytest.fixture
def reland(tmp_path):
    return Relander(tmp_path)


def test_only_new_and_changed_files_are_read(reland, monkeypatch):
    a, b = f"{FOLDER}/a.jsonl", f"{FOLDER}/b.jsonl"
    assert reland({b: [written_question(2)]}) == [b]
    assert reland({a: [written_question(1)], b: [written_question(2)]}) == [a]
    assert reland({b: [written_question(3)]}) == [b]
    monkeypatch.setattr(landing, "reading_fingerprint", lambda: "after an upgrade")
    assert reland({}) == [a, b]


@pytest.mark.parametrize("seed", [1, 2])
def test_any_order_of_changes_lands_what_a_fresh_start_does(reland, tmp_path, seed):
    """Few keys, so that files duplicate, contradict and free each other."""
    draw = random.Random(seed)
    reland({"claims/stays.jsonl": [{"case_id": "stays"}]})
    fates = set()
    for _ in range(7):
        for name in draw.sample([f"{FOLDER}/{letter}.jsonl" for letter in "abcd"] + ["claims/a.jsonl"], 2):
            numbers = draw.choices([1, 2, 3, 4, "x"], k=draw.randrange(4))
            records = [
                {"case_id": f"c{n}"}
                if "claims" in name
                else written_question(n, title=draw.choice("甲甲甲乙"))
                for n in numbers
            ]
            write_files(tmp_path, {name: records})
            if not records:
                (tmp_path / name).unlink()
        reland({})
        fresh = landed(tmp_path)
        for table in TABLES:
            assert reland.raw.rows(f"from raw.{table} order by all") == fresh.rows(
                f"from raw.{table} order by all"
            )
        fates |= set(fresh.rows("select records_duplicate > 0, records_rejected > 0 from raw.files"))
    assert len(fates) >= 3


def test_a_change_names_its_own_tables_and_seeds_only(reland):
    seen = {}

    def changed(files):
        reland(files)
        work = reland.raw.connection
        work.execute("create or replace table raw.settings as select 'model' as name, 'any' as value")
        before = dict(seen)
        seen.clear()
        seen.update(landed_inputs(work))
        return {name for name in {**before, **seen} if before.get(name) != seen.get(name)}

    weight = "parameters/parliament_parameters.csv"
    overrides = {"raw.files", "raw.parameter_overrides", "seed.parliament_parameters"}
    changed({f"{FOLDER}/a.jsonl": [written_question(1)]})
    assert changed({}) == set()
    assert changed({"notes.txt": ""}) == {"raw.files"}
    claims = changed({"claims/a.jsonl": [{"case_id": "a"}]})
    assert {name.partition("_")[0] for name in claims} == {"raw.claims", "raw.files"}
    assert changed({weight: "name,value\nmin_seats,5"}) == overrides
    (reland.folder / weight).unlink()
    assert changed({}) == overrides

import pytest
from support import landed, write_files
from support.diet import written_question

from monosashi.core.paths import SEEDS
from monosashi.errors import DataError, UsageError
from monosashi.ingest.seeds import seeds

FOLDER = "parliament/written_questions"
COUNTS = "select path, records_read, records_accepted, records_duplicate, records_rejected from raw.files"


def test_every_record_is_accepted_a_duplicate_or_rejected(land_files):
    raw = land_files(
        {
            f"{FOLDER}/a.jsonl": [written_question(1), written_question(2), written_question(3, title=None)],
            f"{FOLDER}/b.jsonl": [written_question(1), written_question(2, title="別"), written_question(4)],
        }
    )
    assert raw.rows(f"{COUNTS} order by path") == [
        (f"{FOLDER}/a.jsonl", 3, 0, 1, 2),
        (f"{FOLDER}/b.jsonl", 3, 2, 0, 1),
    ]
    assert raw.column("select number from raw.parliament_written_questions order by 1") == [1, 4]
    conflict = f"217-2 is given differently in {FOLDER}/a.jsonl (line 2) and {FOLDER}/b.jsonl (line 2)"
    assert raw.value("select count(*) from raw.rejects where contains(cause, ?)", conflict) == 2


def test_a_reject_names_every_problem_of_its_record(land_files):
    raw = land_files({f"{FOLDER}/a.jsonl": [written_question("one", submitted_on="soon")]})
    ((field, value, cause),) = raw.rows("select field, value, cause from raw.rejects")
    assert (field, value) == ("number", "'one'")
    assert "number = 'one': not a number" in cause
    assert "submitted_on = 'soon': not a date" in cause


def test_files_without_a_reader_are_listed_and_readmes_are_not(land_files):
    quiet = {"README.md": "", f"{FOLDER}/readme.txt": "", f"{FOLDER}/.hidden.csv": "", ".git/x.json": ""}
    raw = land_files(
        {f"{FOLDER}/a.jsonl": [written_question(1)], f"{FOLDER}/a.pdf": "", "notes/a.json": "", **quiet}
    )
    assert raw.rows("select path, skip_reason is not null from raw.files order by path") == [
        ("notes/a.json", True),
        (f"{FOLDER}/a.jsonl", False),
        (f"{FOLDER}/a.pdf", True),
    ]


def test_several_folders_are_told_apart_and_one_given_twice_is_read_once(tmp_path):
    old, new = (
        write_files(tmp_path / name, {f"{FOLDER}/a.jsonl": [written_question(1)]}) for name in ("old", "new")
    )
    (old / "parliament" / "loop").symlink_to(old)
    assert landed(old, new, old).rows(f"{COUNTS} order by path") == [
        (f"new/{FOLDER}/a.jsonl", 1, 0, 1, 0),
        (f"old/{FOLDER}/a.jsonl", 1, 1, 0, 0),
    ]


def test_a_folder_with_nothing_to_read(tmp_path):
    with pytest.raises(DataError, match="holds nothing to read"):
        landed(write_files(tmp_path, {"notes.txt": ""}))
    with pytest.raises(UsageError, match="is not a folder"):
        landed(tmp_path / "missing")


@pytest.mark.parametrize(
    ("name", "table", "cause"),
    [
        ("parliament_parameter", "name,value\nmin_history,5", "did you mean parliament_parameters?"),
        ("parliament_parameters", "name,value\nmin_histroy,5", "did you mean min_history?"),
        ("parliament_parameters", "name,value\nzzz,5", "; see seeds/ or quality.parameters for the names"),
        ("parliament_parameters", "name,value\nmin_history,few", "value = 'few': not a number"),
        ("parliament_parameters", "name,value\nmin_history,0", "should be from 1 to"),
        ("parliament_parameters", "name,valeu\nmin_history,5", "not a column of parliament_parameters"),
        ("speech_cues", "entry,cue,pattern\nmine,denial,(?<!x)y", "not a regular expression that RE2 takes"),
        ("fact_lexicon", "entry,role,pattern\nmine,idiom,(一", "not a regular expression that Python takes"),
        ("speech_cues", "entry,cue,pattern\nmine,refusel,x", "cue = 'refusel': should be one of"),
        ("speech_cues", "entry,cue\nmine,denial", "pattern: required for a new row"),
    ],
)
def test_a_bad_parameter_is_a_reject(land_files, name, table, cause):
    raw = land_files({f"{FOLDER}/a.jsonl": [written_question(1)], f"parameters/{name}.csv": table})
    assert cause in raw.value("select cause from raw.rejects")


def test_a_copy_of_any_seed_is_a_sound_override(land_files):
    copies = {f"parameters/{path.name}": path.read_bytes() for path in SEEDS.rglob("*.csv")}
    raw = land_files({f"{FOLDER}/a.jsonl": [written_question(1)], **copies})
    assert raw.rows("select path, cause from raw.rejects") == []
    assert raw.value("select count(*) from raw.parameter_overrides") == sum(
        len(s.rows) for s in seeds().values()
    )

"""An override of a parameter that no longer exists gets a message, and stops nothing."""

import pytest
from support import write_files
from support.diet import written_question

DATA = {"parliament/written_questions/a.jsonl": [written_question(1)]}


@pytest.mark.parametrize(
    ("seed", "content", "message"),
    [
        (
            "parliament_parameters",
            "name,value\nmeets_similarity,0.2\n",
            "meets_similarity (retired: a learned",
        ),
        ("answer_element_weights", "kind,weight\ndirection,0.2\n", "direction (retired: general effort"),
        ("context_pair_weights", "pair,promote\nべき,1\nたい,2\n", "every row (retired: a learned"),
        ("context_cue_weights", "cue,urgent\nbase,1\n", "every row (retired: a learned"),
        ("speech_cues", "entry,pattern\nhedge,一概\n", "hedge (retired: a learned"),
        ("speech_cues", "entry,cue,pattern\nmine,class_promote,応援\n", "mine (retired: a learned"),
        (
            "answer_element_patterns",
            "entry,kind,pattern,specificity\nmine,direction,頑張,1\n",
            "mine (retired",
        ),
    ],
)
def test_check_names_it_and_passes(cli, tmp_path, seed, content, message):
    data = write_files(tmp_path / "data", {f"parameters/{seed}.csv": content, **DATA})
    result = cli("check", data)
    assert f"{seed}.csv: {message}" in result


def test_the_files_other_rows_take_effect(land_files):
    content = "name,value\nmeets_similarity,0.2\nmin_seats,5\n"
    landed = land_files({"parameters/parliament_parameters.csv": content, **DATA})
    assert landed.rows("select row_key, value from raw.parameter_overrides") == [("min_seats", "5")]

"""The build's own table of sensitivity, against running the models again with the constant changed."""

import shutil

import pytest
from support import build, run_cli

from monosashi.core.paths import EXAMPLES
from monosashi.errors import UsageError
from monosashi.ingest.seeds import seeds
from monosashi.tools.validation.sensitivity import band_sensitivity

# One of each way in which the build rescales: a share of R_spec under a calibrated σ, novelty, C_ratio and P6.
CONSTANTS = [
    "answer_element_weights.deadline",
    "parliament_parameters.novelty_decay",
    "bills_parameters.lead_share",
    "parliament_parameters.seats_exponent",
]
SCORING_SEEDS = [
    "parliament_parameters",
    "speech_parameters",
    "axes_parameters",
    "bills_parameters",
    "answer_element_weights",
    "answer_element_patterns",
    "context_classes",
    "bill_classes",
    "modality_defaults",
]


def test_the_published_rows_are_those_of_running_the_models_again(examples, examples_out):
    replayed = [tuple(row.values()) for row in band_sensitivity(examples_out, CONSTANTS).to_pylist()]
    published = "from parliament.band_sensitivity where list_contains(?, constant) and "
    assert examples.rows(f"{published} true order by all", CONSTANTS) == replayed
    assert {row[0] for row in examples.rows(f"{published} moved_count > 0", CONSTANTS)} == set(CONSTANTS)


def test_the_other_domains_need_no_input(examples_out, tmp_path):
    for folder in ("parliament", "parameters"):
        shutil.copytree(EXAMPLES / folder, tmp_path / "data" / folder)
    build(tmp_path / "data", "--out", out := tmp_path / "out")
    assert band_sensitivity(out, CONSTANTS[:1]) == band_sensitivity(examples_out, CONSTANTS[:1])


def test_every_constant_of_a_score_can_be_varied(examples_out):
    with pytest.raises(UsageError, match="No band depends on a constant nothing") as raised:
        band_sensitivity(examples_out, ["nothing"])
    offered = set(str(raised.value).partition("These do: ")[2].removesuffix(".").split(", "))
    constants = {f"{name}.{key}" for name in SCORING_SEEDS for key in seeds()[name].rows}
    assert constants - offered == {
        "parliament_parameters.small_faction_seats",  # both serve faction_size_effects alone
        "parliament_parameters.top_member_count",
        "parliament_parameters.min_roster_share",  # the reader refuses a roster by it
    }


def test_the_command_counts_those_who_lose_their_band(examples, examples_out):
    constant = "uncertainty_parameters.min_band_evidence"
    result = run_cli("validate", "--constant", constant, "--out", examples_out, "--format", "csv")
    assert result.returncode == 0, result.stderr
    thin = "select count(band) from parliament.score_intervals where score = ? and evidence_count < 4"
    lost = [examples.value(thin, f"p{n}") for n in range(1, 7)]
    assert sum(lost) > 0
    assert result.stdout.splitlines()[1:] == [
        f"{constant},0.5,2.0,2.0,0,0,0,0,0,0,",
        f"{constant},2.0,2.0,4.0,{','.join(map(str, lost))},",
    ]


def test_a_constant_of_the_intervals_moves_no_score(examples_out):
    rows = band_sensitivity(examples_out, ["uncertainty_parameters.interval_level"]).to_pylist()
    assert {row["moved_count"] for row in rows} == {0}
    assert all(row["changed_count"] <= row["banded_count"] for row in rows)


def test_a_copied_release_is_not_enough(tmp_path):
    with pytest.raises(UsageError, match="finished build"):
        band_sensitivity(tmp_path)

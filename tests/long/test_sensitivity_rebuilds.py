"""Sensitivity against real builds with the override in the data folder."""

import shutil

import pytest
from support import SHARED_DATA, build, needs_real_data, published, write_files

from monosashi.tools.validation.sensitivity import band_sensitivity

BANDS = (
    "select member_id, score, band from parliament.score_intervals where session = 217 and band is not null"
)


def bands(out):
    return {(member, score): band for member, score, band in published(out).rows(BANDS)}


@pytest.fixture(scope="module")
def real_out(tmp_path_factory):
    out = tmp_path_factory.mktemp("real")
    build(SHARED_DATA / "real", "--out", out)
    return out


@needs_real_data
@pytest.mark.parametrize("name", ["novelty_decay", "met_threshold"])
def test_the_counts_are_those_of_a_build_with_the_override(real_out, tmp_path, name):
    """The build's own table holds the first constant, and only the command the second."""
    constant = f"parliament_parameters.{name}"
    replayed = band_sensitivity(real_out, [constant]).to_pylist()
    rows = [row for row in replayed if (row["session"], row["factor"]) == (217, 2)]
    override = {"parameters/parliament_parameters.csv": f"name,value\n{name},{rows[0]['varied_value']}\n"}
    out = shutil.copytree(real_out, tmp_path / "out", symlinks=True)
    build(SHARED_DATA / "real", write_files(tmp_path / "data", override), "--out", out)

    before, after = bands(real_out), bands(out)
    changed = [key[1] for key in before | after if before.get(key) != after.get(key)]
    assert changed
    counts = [(row["score"], changed.count(row["score"])) for row in rows]
    assert [(row["score"], row["changed_count"]) for row in rows] == counts
    own = """select score, changed_count from parliament.band_sensitivity
        where constant = ? and session = 217 and factor = 2 order by score"""
    assert published(real_out).rows(own, constant) == (counts if name == "novelty_decay" else [])


def test_every_published_row_is_that_of_running_the_models_again(examples, examples_out):
    constants = examples.column("select distinct constant from parliament.band_sensitivity")
    replayed = [tuple(row.values()) for row in band_sensitivity(examples_out, constants).to_pylist()]
    assert examples.rows("from parliament.band_sensitivity order by all") == replayed

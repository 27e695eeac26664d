"""A model's `meta.parameters` cannot leave out a constant that it reads."""

import json
import re
from types import SimpleNamespace

import duckdb
import pytest
from support.macros import macros

from monosashi.core.paths import OutputFolder
from monosashi.errors import MonosashiError
from monosashi.ingest.seeds import seeds
from monosashi.modelkit.parameters import declared, parameter


def test_a_python_model_gets_only_what_it_lists():
    seed = duckdb.sql("from (values ('listed', 1), ('other', 2)) as seed (name, value)")
    parameters = declared(seed, ["a_parameters.listed"])
    assert parameter(parameters, "listed") == 1
    with pytest.raises(MonosashiError, match="reads the constant other"):
        parameter(parameters, "other")


def test_an_sql_model_fails_on_a_constant_that_the_parse_missed():
    def fail(message):
        raise ValueError(message)

    model = {
        "name": "m",
        "resource_type": "model",
        "config": {"meta": {"parameters": ["a_parameters.listed"]}},
    }
    exceptions = SimpleNamespace(raise_compiler_error=fail)
    running = macros("shared/parameter.sql", execute=True, model=model, exceptions=exceptions)
    assert "'listed'" in running.parameter("a", "listed")
    with pytest.raises(ValueError, match=r"m reads a_parameters\.other"):
        running.parameter("a", "other")


def test_a_model_that_lists_rows_of_a_seed_has_no_other_way_to_it(examples_out):
    nodes = json.loads((OutputFolder(examples_out).dbt_target / "manifest.json").read_bytes())["nodes"]
    listed = {key: node["config"]["meta"].get("parameters", []) for key, node in nodes.items()}
    assert listed["model.monosashi.int_parliament__axis_readings"] == ["axes_parameters.min_yearly_changes"]
    for key, constants in listed.items():
        for seed, _, name in (constant.partition(".") for constant in constants):
            assert name in seeds()[seed].rows, key
            assert not re.search(rf"(?<!declared\(dbt\.)ref\(.{seed}.\)", nodes[key]["raw_code"]), key

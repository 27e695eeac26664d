"""Hands a suite and a data frame to Great Expectations, which is imported late, as that takes seconds."""

import os
from datetime import UTC, datetime
from functools import cache
from typing import Any

from monosashi.build.checks.declared import SuiteError, problems, unknown
from monosashi.build.checks.suites import Expectation, Suite

Validation = dict[str, Any]
"""A suite's validation result, in Great Expectations' own JSON form."""

ROWS_KEPT = 200
"""How many failing rows a result names for each expectation."""


def data_context() -> Any:
    """A context that lives in memory, and reports to nobody."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    from great_expectations.data_context.types import base

    config = base.DataContextConfig(
        store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        progress_bars=base.ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    return gx.get_context(config, mode="ephemeral")


def run_checkpoint(suite: Suite, frame: Any) -> Validation:
    """The results stand in the suite's order. They name a failing row by its index in the frame.

    All validation definitions of a checkpoint would get the same frame, so each suite has its own checkpoint.
    """
    import great_expectations as gx

    context, batches = _shared_context()
    for store in (context.checkpoint_store, context.validation_definition_store, context.expectations_store):
        for key in store.list_keys():  # those of the suite before
            store.remove_key(key)
    stored = context.suites.add(gx.ExpectationSuite(name=suite.name, expectations=expectations_of(suite)))
    definition = gx.ValidationDefinition(name=suite.name, data=batches, suite=stored)
    checkpoint = gx.Checkpoint(
        name=suite.name,
        validation_definitions=[context.validation_definitions.add(definition)],
        result_format={"result_format": "SUMMARY", "partial_unexpected_count": ROWS_KEPT},
    )
    outcome = context.checkpoints.add(checkpoint).run(
        batch_parameters={"dataframe": frame}, run_id=gx.RunIdentifier(suite.stage, datetime.now(UTC))
    )
    (result,) = outcome.run_results.values()
    validation: Validation = result.to_json_dict()
    validation["results"].sort(key=lambda each: each["expectation_config"]["meta"]["number"])
    validation["meta"]["batch_spec"]["data_asset_name"] = suite.table
    return validation


@cache
def _shared_context() -> tuple[Any, Any]:
    """A context and its batch definition for data frames. One for each suite would cost a second."""
    context = data_context()
    asset = context.data_sources.add_pandas("duckdb").add_dataframe_asset("table")
    return context, asset.add_batch_definition_whole_dataframe("whole")


def expectations_of(suite: Suite) -> list[Any]:
    """The suite's expectations as the library's objects. Raises if it does not know one, or its arguments."""
    return [_expectation(suite, number, each) for number, each in enumerate(suite.expectations, start=1)]


def _expectation(suite: Suite, number: int, declared: Expectation) -> Any:
    from great_expectations.exceptions import GreatExpectationsError
    from great_expectations.expectations import registry

    known = registry.list_registered_expectation_implementations()
    if declared.type not in known:
        raise SuiteError(suite.file, unknown("expectation", declared.type, known))
    try:
        return registry.get_expectation_impl(declared.type)(
            **declared.kwargs,
            description=declared.description,
            severity=declared.severity,
            meta={"number": number},
        )
    except (ValueError, TypeError, GreatExpectationsError) as error:
        cause = problems(error.errors()) if hasattr(error, "errors") else str(error)
        raise SuiteError(suite.file, f"expectation {number}, {declared.type}: {cause}") from error

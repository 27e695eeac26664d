"""Has Great Expectations build its site from the validation results of a run."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from monosashi.build.checks.checkpoints import Validation, data_context
from monosashi.build.checks.expectations import only_warns
from monosashi.build.outcome import VALIDATIONS_NAME
from monosashi.core.paths import OutputFolder
from monosashi.errors import MonosashiError, UsageError
from monosashi.tools.report.folder import replacing

Say = Callable[[str], None]
_HERE = Path(__file__).parent
_IMAGES_USED = ("logo-long.png", "favicon.ico")


def write_last_run_docs(out: Path, folder: Path, say: Say) -> None:
    """Of the last run in the output folder, whether it published or failed."""
    file = OutputFolder(out).last_run / VALIDATIONS_NAME
    try:
        run = json.loads(file.read_bytes())
        summary, validations = run["summary"], run["validations"]
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError) as error:
        raise UsageError(
            f"{file} is missing or damaged. Run `monosashi build` first, or name the folder with --out."
        ) from error
    write_data_docs(summary, validations, folder, say)


def write_data_docs(
    summary: Sequence[str], validations: Sequence[Validation], folder: Path, say: Say
) -> None:
    """`summary` is what the run printed. It heads the first page, since a reject fails no expectation."""
    folder = folder.absolute()
    if blocking := next((parent for parent in folder.parents if parent.is_file()), None):
        raise UsageError(f"{blocking} is a file, so {folder} cannot be written. Write elsewhere.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with replacing(folder, say, mark="data docs") as draft:
        context = data_context()
        for validation in validations:
            _store(context, validation)
        warned = [each["suite_name"] for each in validations if only_warns(each)]
        _site_builder(context, draft, summary, warned).build()
        # The library only logs a page that it cannot render.
        if len(list(draft.rglob("*.html"))) != 2 * len(validations) + 1:
            raise MonosashiError("Great Expectations could not render every page; its messages are above.")
        _keep_used_assets(draft)
    say(f"Data Docs: {folder / 'index.html'}")


def _site_builder(context: Any, folder: Path, summary: Sequence[str], warned: Sequence[str]) -> Any:
    """It is no site of the context's, which would replace `${NAME}` in users' text by that variable."""
    from great_expectations.render.renderer.site_builder import SiteBuilder

    def part(name: str, **arguments: object) -> dict[str, object]:
        return {"module_name": f"{__package__}.pages", "class_name": name, **arguments}

    return SiteBuilder(
        context,
        store_backend={"class_name": "TupleFilesystemStoreBackend", "base_directory": str(folder)},
        site_name="Monosashi",
        show_how_to_buttons=False,
        site_section_builders={
            "expectations": {"view": part("OfflineView")},
            "validations": {"view": part("OfflineView"), "renderer": part("ResultsRenderer")},
        },
        site_index_builder={
            "class_name": "DefaultSiteIndexBuilder",
            "view": part("OfflineView", summary=summary, warned=warned),
        },
    )


def _store(context: Any, validation: Validation) -> None:
    """Puts a result and its suite into the context's stores.

    A description would hide the library's own sentence, which gives the limits. On the suite's page it
    therefore becomes a note.
    """
    import great_expectations as gx
    from great_expectations.core.expectation_validation_result import ExpectationSuiteValidationResultSchema
    from great_expectations.data_context.types import resource_identifiers as keys

    name = validation["suite_name"]
    expectations = [
        {
            "type": each["type"],
            "kwargs": {key: value for key, value in each["kwargs"].items() if key != "batch_id"},
            "notes": each.get("description"),
            "severity": each["severity"],
        }
        for each in (result["expectation_config"] for result in validation["results"])
    ]
    context.suites.add(gx.ExpectationSuite(name=name, expectations=expectations))
    run = gx.RunIdentifier(**validation["meta"]["run_id"])
    key = keys.ValidationResultIdentifier(keys.ExpectationSuiteIdentifier(name), run, "table")
    context.validation_results_store.set(key, ExpectationSuiteValidationResultSchema().load(validation))


def _keep_used_assets(site: Path) -> None:
    """The library copies megabytes of pictures and fonts that no page uses."""
    (site / "assets").mkdir()
    for name in _IMAGES_USED:
        (site / "static" / "images" / name).rename(site / "assets" / name)
    shutil.rmtree(site / "static")
    shutil.copyfile(_HERE / "site.css", site / "assets" / "site.css")

"""A run of `monosashi label`: ask about each item that has no label, and keep each answer at once."""

from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from monosashi.core.paths import PARQUET_NAME
from monosashi.errors import DataError, MonosashiError, UsageError
from monosashi.ingest.labellers import MODEL_PREFIX
from monosashi.tools.labelling.files import LabelFiles
from monosashi.tools.labelling.items import Item, unlabelled
from monosashi.tools.labelling.server import DeclinedError, Server
from monosashi.tools.labelling.tasks import TASKS, TaskName

_REFUSALS_IN_A_ROW = 20  # by then the model or the request is at fault, and going on only costs


def label(
    data: Sequence[Path],
    out: Path,
    server: Server,
    names: Sequence[TaskName],
    limit: int | None,
    say: Callable[[str], None],
) -> None:
    """Writes into the first of `data`. With no `names`, does every task but `outcome`."""
    if missing := [folder for folder in data if not folder.is_dir()]:
        raise UsageError(f"{missing[0]} is not a folder. Name the data folder that is to get the labels.")
    if not names:
        # An outcome costs a request with a whole answer in it, so that task is done only when it is named.
        names = [name for name in TaskName if name is not TaskName.OUTCOME]
        if not (out / PARQUET_NAME).is_dir():
            names.remove(TaskName.CONTEXT_CLASS)
            say(f"context_class: skipped. Questions come from a release, and {out} holds none.")
    try:
        with FileLock(data[0] / ".label.lock", blocking=False):
            pending = {name: unlabelled(name, data, out) for name in names}
            refused_count = sum(
                _label_task(name, items, data[0], server, limit, say) for name, items in pending.items()
            )
    except Timeout:
        raise MonosashiError(f"Another `monosashi label` is writing to {data[0]}. Wait for it.") from None
    if refused_count:
        raise DataError(f"{refused_count} answer(s) were refused. The next run asks about those items last.")


def _label_task(
    name: TaskName,
    items: Sequence[Item],
    folder: Path,
    server: Server,
    limit: int | None,
    say: Callable[[str], None],
) -> int:
    """Returns the number of refused answers."""
    task = TASKS[name]
    files = LabelFiles(folder, name, f"{MODEL_PREFIX}{server.model}")
    queue = sorted(items, key=lambda item: files.last_refusal(item.key))[:limit]
    labelled_count = refused_count = streak = 0
    try:
        for item in tqdm(queue, desc=name, unit="item", disable=None, leave=False):
            try:
                answer = server.ask(task.instructions, item.text)
                found, cause = task.label_of(answer), f"{server.quoted(answer)} is not a label"
            except DeclinedError as error:
                found, cause = None, str(error)
            if found:
                files.add(item.key, found)
                labelled_count, streak = labelled_count + 1, 0
                continue
            files.add_refusal(item.key)
            refused_count, streak = refused_count + 1, streak + 1
            with tqdm.external_write_mode():
                say(f"refused: {' '.join(item.key)}: {cause}")
            if streak == _REFUSALS_IN_A_ROW:
                say(f"{name}: stopped after {streak} refusals in a row. Try another --model or --options.")
                break
    finally:
        place = f" in {files.folder}" if labelled_count else ""
        left_count = len(items) - labelled_count
        say(f"{name}: {labelled_count} labelled{place}, {refused_count} refused, {left_count} left.")
    return refused_count

"""parliament.band_sensitivity for every constant, by running the models again with each changed."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa
from tqdm import tqdm

from monosashi.build.built import work_fingerprint
from monosashi.build.up_to_date import is_published_from
from monosashi.build.workspace import connect, locked
from monosashi.core.paths import OutputFolder
from monosashi.core.sql import identifier
from monosashi.domains.parliament.names import ALL_SCORES
from monosashi.errors import UsageError
from monosashi.ingest.seeds import seeds
from monosashi.modelkit.types import Connection, Relation
from monosashi.tools.validation.replay import Cell, Replay

_VARIATIONS, _BANDS = "int_parliament__variations", "int_parliament__bands"
_WITH_VARIATIONS = ("int_parliament__score_evidence", "int_parliament__resampled_scores", _BANDS)
_FROZEN = (
    _VARIATIONS,  # the build's own are not wanted here
    "int_parliament__resonance",  # no score reads resonance
)


@dataclass(frozen=True)
class _Constant:
    cell: Cell
    value: float
    minimum: float
    maximum: float

    @property
    def name(self) -> str:
        return f"{self.cell.seed.name}.{self.cell.row_key}"


def band_sensitivity(out: Path, names: Sequence[str] = ()) -> pa.Table:
    """Rows like the mart's, for the named constants or for all. The build is left as it is."""
    folder = OutputFolder(out)
    if not (folder.current.exists() and folder.work_database.exists()):
        raise UsageError(
            f"--sensitivity needs the folder of a finished build, with its work/. {out} is none."
        )
    with tempfile.TemporaryDirectory() as scratch:
        with locked(out):
            copy = Path(shutil.copy(folder.work_database, scratch))
        with connect(copy) as work:
            if not is_published_from(folder.current, work_fingerprint(work)):
                raise UsageError(
                    f"{out} has changed since its last whole build. Run `monosashi build` first."
                )
            if not work.execute("from parliament.member_scores limit 1").fetchall():
                raise UsageError(f"--sensitivity varies members' scores, and {out} holds none.")
            replay = Replay(work, folder, _BANDS, _FROZEN)
            constants = {constant.name: constant for constant in _constants(work, replay)}
            if unknown := [name for name in names if name not in constants]:
                raise UsageError(
                    f"No band depends on a constant {unknown[0]}. These do: {', '.join(constants)}."
                )
            return _vary(work, replay, [constants[name] for name in dict.fromkeys(names or constants)])


def summary(sensitivity: pa.Table) -> Relation:
    """One row per constant and factor: how many change band in each score, over all sessions covered."""
    changes = (f"sum(changed_count) filter (score = '{name}')::bigint as {name}" for name in ALL_SCORES)
    keys = "constant, factor, value, varied_value"
    figures = ", ".join([keys, *changes, "round(min(rank_correlation), 3) as lowest_rank_correlation"])
    return duckdb.from_arrow(sensitivity).aggregate(figures, keys).order(keys)


def _constants(work: Connection, replay: Replay) -> Iterator[_Constant]:
    """Every number in a seed that has a range, and that some model on the way to the bands reads."""
    for seed in filter(replay.depends_on, seeds().values()):
        ranges = {"value": ("minimum", "maximum")} if "minimum" in seed.types else seed.meta.get("ranges", {})
        for column, (low, high) in ranges.items():
            columns = f"{identifier(seed.key)}::varchar, {identifier(column)}, {low}, {high}"
            for key, *numbers in work.execute(
                f"select {columns} from {replay.table(seed.name)} order by 1"
            ).fetchall():
                if None not in numbers and replay.readers(cell := Cell(seed, key, column)):
                    yield _Constant(cell, *map(float, numbers))


def _vary(work: Connection, replay: Replay, constants: Sequence[_Constant]) -> pa.Table:
    """Puts each run where the build keeps its own variations, so that the mart's SQL does the counting."""
    variations, bands = replay.table(_VARIATIONS), replay.table(_BANDS)
    work.execute(f"create temp table sessions as select distinct session, assemblies from {variations}")
    if not work.sql("from sessions").fetchall():
        raise UsageError("No member has enough evidence for a band, or sensitivity_session_count is 0.")
    factors = work.sql(f"select distinct factor from {variations} order by 1").fetchall()
    work.execute(f"delete from {variations}")
    for name in _WITH_VARIATIONS:
        work.execute(f"delete from {replay.table(name)} where variation != ''")
    work.execute(f"create temp table actual as from {bands} semi join sessions using (session)")
    # A member who loses the score keeps a row, without a value or a band.
    outcome = f"""
        select ? as variation, session, member_id, score, coalesce(varied.house, actual.house) as house,
            varied.value, varied.band
        from (from {bands} semi join sessions using (session)) as varied
        full join actual using (session, member_id, score)
    """
    runs = []
    cases = [(constant, factor) for constant in constants for (factor,) in factors]
    for constant, factor in tqdm(cases, desc="constants", unit="run", disable=None, leave=False):
        variation = f"{constant.name}*{factor}"
        varied = min(max(constant.value * factor, constant.minimum), constant.maximum)
        with replay.changed(constant.cell, varied):
            rows = work.sql(outcome, params=[variation]).to_arrow_table()
        runs.append((rows, [variation, constant.name, factor, constant.value, varied]))
    for rows, description in runs:
        work.register("run", rows)
        work.execute(f"insert into {bands} by name from run")
        columns = "session, assemblies, variation, constant, factor, value, varied_value"
        work.execute(
            f"insert into {variations} ({columns}) select *, ?, ?, ?, ?, ? from sessions", description
        )
    return work.sql(replay.sql("band_sensitivity")).order("all").to_arrow_table()

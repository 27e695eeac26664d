"""Nothing that the judge is fitted on comes from a meeting that its figures are reported on."""

import duckdb

from monosashi.core.paths import PROJECT

# The split of scripts/sample_exchanges.py, from the ids alone.
IS_REPORTED = """
    (starts_with(id, '1217') and md5_number('monosashi' || split_part(id, '_', 1)) % 3 != 0)
    or regexp_extract(id, '^shinagawa-r[0-9]+-([0-9]{4})', 1) >= '2025'
"""


def sides(pattern):
    ids = [
        line.split(",")[0]
        for path in (PROJECT / "validation").glob(pattern)
        for line in path.read_text(encoding="utf-8").splitlines()[1:]
    ]
    return duckdb.execute(f"select distinct {IS_REPORTED} from unnest(?) as labels (id)", [ids]).fetchall()


def test_tuning_and_reported_labels_lie_on_their_sides_of_the_split():
    assert (sides("tuning/*.csv"), sides("*.csv")) == ([(False,)], [(True,)])

"""The publisher, stopped at each of its lines."""

import shutil
import sys

import duckdb
import pytest
from support.releases import contents

from monosashi.build import publish
from monosashi.build.dbt.marts import Mart
from monosashi.core.ownership import NotOursError
from monosashi.core.paths import OutputFolder

MARTS = [Mart(schema, "builds", "", {}) for schema in ("claims", "quality")]


def publish_number(out, number):
    with duckdb.connect() as work:
        for mart in MARTS:
            work.execute(f"create schema {mart.schema}; create table {mart.schema}.builds as select {number}")
        return publish.publish(work, OutputFolder(out), MARTS)


def build_shown(out):
    (((number,),),) = {tuple(rows) for rows in contents(out).values()}
    return number


def states_while_publishing(out, number):
    """A copy of the folder as each line finds it, which is what a kill at that line would leave."""
    copies = {}

    def copy_if_new(frame, event, _):
        if frame.f_code.co_filename != publish.__file__:
            return None
        state = frozenset((path, path.lstat().st_ino, path.lstat().st_size) for path in out.rglob("*"))
        if state not in copies:
            copies[state] = shutil.copytree(out, out.with_name(f"at {len(copies)}"), symlinks=True)
        return copy_if_new

    sys.settrace(copy_if_new)
    try:
        publish_number(out, number)
    finally:
        sys.settrace(None)
    return list(copies.values())


@pytest.mark.parametrize("earlier", [0, 2])
def test_a_kill_at_any_line_leaves_one_whole_release_and_the_next_build_publishes(tmp_path, earlier):
    (out := tmp_path / "out").mkdir()
    for number in range(1, earlier + 1):
        publish_number(out, number)
    shown = []
    for left in states_while_publishing(out, earlier + 1):
        shown.append(build_shown(left) if (left / "current").exists() else 0)
        publish_number(left, 9)
        assert build_shown(left) == 9
        # What was on show stays as the release before, whatever the killed build had finished.
        kept = [build_shown(folder) for folder in sorted((left / "releases").iterdir())]
        assert kept == ([shown[-1], 9] if shown[-1] else [9])
    assert len(shown) > 10 and shown == sorted(shown) and set(shown) == {earlier, earlier + 1}


def test_a_folder_copied_without_its_links_is_published_to_again(tmp_path):
    (out := tmp_path / "out").mkdir()
    publish_number(out, 1)
    publish_number(copy := shutil.copytree(out, tmp_path / "copy"), 2)
    assert build_shown(copy) == 2


@pytest.mark.parametrize("name", ["notes.txt", "parquet/claims/builds.parquet", "monosashi.duckdb"])
def test_an_old_release_with_a_users_work_in_it_is_kept_and_named(tmp_path, name):
    publish_number(tmp_path, 1)
    (mine := tmp_path / "releases/000001" / name).write_text("mine")
    notes = [note for number in (2, 3, 4) for note in publish_number(tmp_path, number)]
    assert [str(mine) in note for note in notes] == [True, True]
    assert mine.read_text() == "mine"
    assert sorted(path.name for path in (tmp_path / "releases").iterdir()) == ["000001", "000003", "000004"]


@pytest.mark.parametrize("name", ["current/notes.txt", "parquet/claims/builds.parquet", "monosashi.duckdb"])
def test_a_users_file_in_the_place_of_a_link_stops_the_publisher(tmp_path, name):
    (out := tmp_path / "out").mkdir()
    publish_number(out, 1)
    (mine := shutil.copytree(out, tmp_path / "copy") / name).write_text("mine")
    with pytest.raises(NotOursError, match=name):
        publish_number(tmp_path / "copy", 2)
    assert mine.read_text() == "mine"

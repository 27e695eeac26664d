"""More changes, more kills, and a disk that really fills."""

import random
import shutil
import subprocess
import time

import pytest
from support import build, published, run_cli, write_files
from support.releases import CHANGES, SMALL_BATCHES, assert_same, contents, kill_build

from monosashi.core.paths import EXAMPLES


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(EXAMPLES, tmp_path / "data")


@pytest.fixture
def out(examples_out, tmp_path):
    return shutil.copytree(examples_out, tmp_path / "out", symlinks=True)


@pytest.fixture(autouse=True)
def small_batches(examples_out, monkeypatch):
    monkeypatch.setenv(*SMALL_BATCHES)


def assert_as_fresh(data, out):
    in_one_batch = {SMALL_BATCHES[0]: str(10**9)}
    build(data, "--out", fresh := out.with_name("fresh"), "--full-refresh", env=in_one_batch)
    assert_same(contents(fresh), contents(out))


def add_a_case(data, number):
    write_files(data, {f"claims/{number}.jsonl": [{"case_id": f"new {number}"}]})


@pytest.mark.parametrize("seed", [1, 2])
def test_every_incremental_build_equals_a_fresh_one(data, out, seed):
    draw = random.Random(seed)
    for change in draw.sample(CHANGES, len(CHANGES)):
        change(data, draw)
        build(data, "--out", out)
        assert_as_fresh(data, out)


def test_twenty_kills_at_random_moments(data, out):
    draw, kills, span = random.Random(3), 0, 10.0
    for number in range(60):
        before = contents(out)
        add_a_case(data, number)
        if number % 4 == 0:
            draw.choice(CHANGES)(data, draw)
        moment = time.monotonic() + draw.uniform(0, span)
        was_killed = kill_build(data, out, lambda _, moment=moment: time.monotonic() > moment)
        is_new = f"new {number}" in published(out).column("select case_id from claims.cases")
        assert (contents(out) == before) != is_new
        started = time.monotonic()
        build(data, "--out", out)
        if not is_new:
            span = min(time.monotonic() - started, 1.5 * span)
        if (kills := kills + was_killed) == 20:
            break
    assert kills == 20
    assert_as_fresh(data, out)


def test_a_full_disk_leaves_the_last_release_and_the_next_build_succeeds(data, examples_out, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=600m", "tmpfs", disk]).returncode:
        pytest.skip("mounting a small disk needs root, on Linux")
    try:
        out = shutil.copytree(examples_out, disk / "out", symlinks=True)
        for number, room in enumerate([0, 100_000, 2_000_000, 12_000_000]):
            before = contents(out)
            add_a_case(data, number)
            (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))
            result = run_cli("build", data, "--out", out)
            (disk / "filler").unlink()
            assert result.returncode == 3 and "No space left on device" in result.stderr, result.stderr
            assert "Traceback" not in result.stderr
            assert contents(out) == before
            build(data, "--out", out)
            assert f"new {number}" in published(out).column("select case_id from claims.cases")
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)

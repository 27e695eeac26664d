import socket
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from support import build, published, run_cli
from support.ray_cluster import ray_cluster

from monosashi.core.paths import EXAMPLES
from monosashi.errors import UsageError
from monosashi.text.ray.address import check_ray_address


def test_a_build_on_ray_that_loses_a_node_equals_a_local_one(examples, tmp_path):
    with ThreadPoolExecutor() as background, ray_cluster() as cluster:
        running = background.submit(
            build, "--out", tmp_path, "--ray", cluster.address, env=cluster.environment
        )
        while not cluster.kill_a_working_node():
            assert not wait([running], timeout=0.05).done, f"No node was seen at work. {running.result()}"
        assert not running.done()
        running.result(timeout=1200)
        assert cluster.listening_hosts() <= {"127.0.0.1", "::1"}
    on_ray, tables = (
        published(tmp_path),
        "select schema_name || '.' || table_name from duckdb_tables() order by 1",
    )
    assert on_ray.column(tables) == examples.column(tables)
    for table in examples.column(tables):  # quality.release among them, with its digest
        for found, row in zip(
            *(each.rows(f"from {table} order by all") for each in (on_ray, examples)), strict=True
        ):
            assert list(found) == [
                pytest.approx(cell, abs=1e-9) if type(cell) is float else cell for cell in row
            ]


@pytest.mark.parametrize("command", ["build", "load"])
def test_an_unreachable_cluster_is_named_before_any_work(command, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        result = run_cli(command, EXAMPLES, "--out", tmp_path / "out", "--ray", address)
    assert result.returncode == 3
    assert result.stderr.startswith(f"error: No Ray cluster answers at {address}")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "address", ["", "head", "head:port", "head:99999", ":6379", "ray://head:10001", "[::1"]
)
def test_an_address_must_be_host_and_port(address, monkeypatch):
    monkeypatch.setattr(socket, "create_connection", lambda *_: pytest.fail("it tried to connect"))
    with pytest.raises(UsageError, match="HOST:PORT"):
        check_ray_address(address)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("monosashi.text.ray.address.find_spec", lambda name: None)
    with pytest.raises(UsageError, match=r"monosashi\[ray\]"):
        check_ray_address("auto")

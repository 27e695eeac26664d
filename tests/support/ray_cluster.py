"""A real Ray cluster on loopback: a head without CPUs, and two worker nodes.

It runs in a process of its own, which this file is also the script of.
"""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_WORKING = "ray::MapBatches"  # a worker's process has this title while it runs a block


@dataclass
class RayCluster:
    address: str
    environment: dict[str, str]
    """What a driver needs."""
    process: psutil.Process
    worker_nodes: list[psutil.Process]
    worker_caches: list[Path]

    def listening_hosts(self):
        hosts = set()
        for process in self.process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                hosts |= {each.laddr.ip for each in process.net_connections() if each.status == "LISTEN"}
        return {host.removeprefix("::ffff:") for host in hosts}

    def kill_a_working_node(self):
        """Returns whether there was one. Its worker is frozen first, so that it dies inside a block."""
        for node in self.worker_nodes:
            for worker in node.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if _is_working(worker):
                        worker.suspend()
                        if _is_working(worker):
                            _kill(node)
                            return True
                        worker.resume()
        return False


@contextmanager
def ray_cluster(gpus=0):
    # Not pytest's folder, whose path is too long for a socket.
    with tempfile.TemporaryDirectory(prefix="ray", dir="/tmp", ignore_cleanup_errors=True) as folder:
        environment = {
            "RAY_TMPDIR": folder,
            "RAY_USAGE_STATS_ENABLED": "0",
            # Despite its name, this makes Ray use loopback everywhere and not look for the machine's address.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
        }
        command, pipe = [sys.executable, __file__, folder, str(gpus)], subprocess.PIPE
        with subprocess.Popen(command, env=os.environ | environment, stdin=pipe, stdout=pipe) as child:
            process = psutil.Process(child.pid)
            try:
                answer = child.stdout.readline()
                assert answer, "The cluster did not start. On a very busy machine, Ray's nodes time out."
                address, pids, caches = json.loads(answer)
                nodes = [psutil.Process(pid) for pid in pids]
                yield RayCluster(address, environment, process, nodes, [Path(cache) for cache in caches])
            finally:
                _kill(process)


def _is_working(process):
    return "".join(process.cmdline()).startswith(_WORKING)


def _kill(root):
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _serve(folder, gpus):
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Even with the dashboard and usage reporting off, this process asks the clouds' metadata addresses.
    Node.start_api_server = lambda *_, **__: None
    local = {"node_ip_address": "127.0.0.1", "include_log_monitor": False}
    quick_to_notice = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 300}
    cluster = Cluster()
    cluster.add_node(num_cpus=0, no_monitor=True, _system_config=quick_to_notice, **local)
    pids, caches = [], []
    for name in ("a", "b"):
        # As on another machine, there is no word table and no model.
        caches.append(f"{folder}/{name}")
        os.environ.update(MONOSASHI_CACHE=caches[-1], HF_HUB_CACHE=f"{caches[-1]}/hub", HF_HUB_OFFLINE="1")
        node = cluster.add_node(num_cpus=1, num_gpus=gpus, **local)
        pids.append(node.all_processes["raylet"][0].process.pid)
    print(json.dumps([cluster.address, pids, caches]), flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    _serve(sys.argv[1], int(sys.argv[2]))

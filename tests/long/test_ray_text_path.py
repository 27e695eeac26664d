"""The text path on Ray, without dbt, on workers that have neither the model nor the word table."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest
from support.ray_cluster import ray_cluster
from support.ray_driver import processes_of_blocks, text_path

from monosashi.core.settings import DEFAULT_MODEL
from monosashi.errors import MonosashiError
from monosashi.text.vectors.model import language_model


@pytest.fixture(scope="module")
def cluster():
    """Its GPUs are only declared, which is enough to see that the work is scheduled on them."""
    with ray_cluster(gpus=1) as started:
        yield started


def on_ray(cluster, *arguments, run=text_path, **options):
    """In a process of its own, as in a build: a driver cannot change its cluster or its environment."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as driver:
        return driver.submit(run, *arguments, cluster.address, cluster.environment, **options).result()


def test_the_fast_encoder_over_many_windows_needs_no_word_table_on_workers(cluster):
    assert on_ray(cluster, "fast", DEFAULT_MODEL, window_bytes=1) == text_path("fast", DEFAULT_MODEL)
    assert not any(list(cache.glob("vectors-*")) for cache in cluster.worker_caches)


def test_the_full_encoder_gets_its_model_through_ray(cluster):
    assert on_ray(cluster, "full", DEFAULT_MODEL) == text_path("full", DEFAULT_MODEL)
    revision = language_model(DEFAULT_MODEL).revision
    assert any((cache / "models" / revision / "config.json").exists() for cache in cluster.worker_caches)


def test_each_gpu_keeps_one_process_and_so_loads_the_model_once(cluster):
    processes = on_ray(cluster, DEFAULT_MODEL, run=processes_of_blocks)
    assert len(processes) == 8 and len(set(processes)) <= 2


def test_workers_with_other_code_are_refused(cluster):
    with pytest.raises(MonosashiError, match=r"failed \(a worker has other code or another dictionary\)"):
        on_ray(cluster, "fast", DEFAULT_MODEL, dictionary="another")

"""Long jobs end when they are told to. How soon is measured in benchmarks/."""

import io
import threading
import time

import pytest
from tqdm import tqdm

from analysis.plumbing import progress
from analysis.plumbing.progress import still_wanted
from analysis.plumbing.threads import in_parallel, stop_flag
from tools.harness.long_jobs import JOBS


def test_an_interrupt_sets_the_flag_that_kernels_watch():
    stop, seen = stop_flag(), []

    def work(_):
        deadline = time.monotonic() + 5
        while not stop[0] and time.monotonic() < deadline:
            time.sleep(0.01)
        seen.append(stop[0])

    def interrupt(done, total):
        raise KeyboardInterrupt

    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        in_parallel(work, [1], interrupt, stop)
    for worker in set(threading.enumerate()) - before:
        worker.join()
    assert seen == [1]


def test_a_bar_follows_a_job_into_its_next_stage(monkeypatch):
    bar = tqdm(total=1, file=io.StringIO())
    monkeypatch.setattr(progress, "_QUIET_SECONDS", -1)
    monkeypatch.setattr(progress, "_bar", lambda **_: bar)
    with progress.reporting(True, "Searching") as report:
        report(0, 1)
        report(3, 40)
        assert (bar.n, bar.total) == (3, 40)


@pytest.mark.slow
@pytest.mark.parametrize("name", JOBS)
def test_no_worker_outlives_an_interrupt(name):
    job, before = JOBS[name](), set(threading.enumerate())

    def interrupt_at_work():
        if set(threading.enumerate()) - before:
            raise KeyboardInterrupt

    token = still_wanted.set(interrupt_at_work)
    with pytest.raises(KeyboardInterrupt):
        job()
    still_wanted.reset(token)
    for worker in set(threading.enumerate()) - before:
        worker.join(60)
        assert not worker.is_alive()

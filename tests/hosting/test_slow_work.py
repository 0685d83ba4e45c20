"""The line for slow work, and the jobs that wait in it."""

import threading
from contextlib import ExitStack

import pytest

from scorekeeper.hosting import jobs, server, slow_work
from tests.slow_work import PATIENCE, line_is_full, places_free, until


def test_the_server_has_threads_for_the_tables_when_the_line_is_full():
    assert server.THREADS >= slow_work.PLACES + 4


def test_only_one_runs_at_a_time_and_each_gets_its_turn():
    inside, most, go = [], [], threading.Event()

    def work():
        with slow_work.turn():
            inside.append(1)
            go.wait(PATIENCE)
            most.append(len(inside))
            inside.pop()

    threads = [threading.Thread(target=work) for _ in range(6)]
    for each in threads:
        each.start()
    until(lambda: inside)
    go.set()
    for each in threads:
        each.join(PATIENCE)
    assert most == [1] * 6


def test_a_full_line_refuses_at_once_and_a_failure_gives_its_place_back():
    with line_is_full(), pytest.raises(slow_work.Busy), slow_work.turn():
        pass
    with pytest.raises(ZeroDivisionError), slow_work.turn():
        _ = 1 / 0
    assert slow_work.is_idle()
    assert places_free() == slow_work.PLACES


def test_work_that_goes_on_after_its_request_keeps_the_turn():
    go = threading.Event()
    with slow_work.turn():
        slow_work.carry_on(lambda: go.wait(PATIENCE), "")
    assert not slow_work.is_idle()
    go.set()
    until(slow_work.is_idle)


def endless(progress):
    while True:
        progress(1, 4)


def test_asking_again_finds_the_same_job_and_dropping_it_stops_it():
    job = jobs.ask("Ada", "an export", endless)
    until(lambda: job.percent == 25)
    assert jobs.ask("Ada", "an export", endless) is job
    jobs.drop("Ada")
    until(slow_work.is_idle)
    assert (job.result, job.failed) == (None, False)


def test_a_job_that_nobody_asks_after_stops():
    job = jobs.ask("Ada", "an export", endless)
    until(lambda: job.percent == 25)
    job.asked_at -= jobs.KEPT_SECONDS
    until(slow_work.is_idle)
    assert job.dropped


def test_a_dropped_job_leaves_the_line_without_waiting_for_its_turn():
    with ExitStack() as other:
        other.enter_context(slow_work.turn())
        threading.Thread(target=jobs.ask, args=("Ada", "an export", endless)).start()
        until(lambda: any(job.asker == "Ada" and job.is_wanted for job in jobs._jobs))
        jobs.drop("Ada")
        until(lambda: places_free() == slow_work.PLACES - 1)


def test_a_result_that_nobody_collects_is_let_go(monkeypatch):
    monkeypatch.setattr(jobs, "KEPT_SECONDS", 0.2)
    job = jobs.ask("Ben", "an export", lambda progress: b"a large file")
    until(lambda: job not in jobs._jobs)
    assert not job.is_wanted

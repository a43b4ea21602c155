import gc
import os
import signal
import socket
import subprocess
import sys
import threading
import weakref
from contextlib import closing, suppress
from queue import SimpleQueue
from unittest.mock import patch

import pytest

from sidedeck import Problem, parallel_map
from sidedeck.workers.helper import Helper, wait_for_killed
from sidedeck.workers.worker import ThoughtFailed, Worker
from tests.support.heap import nap, refuse


@pytest.fixture
def mail():
    return SimpleQueue()


@pytest.fixture
def worker(mail):
    worker = Worker(mail.put, lambda seconds, call: mail.put(call))
    worker.resume()
    yield worker
    worker.close()
    wait_for_killed()
    assert not [thread for thread in threading.enumerate() if "sidedeck" in thread.name]


def answer(worker, mail, work, *arguments):
    answers = []
    worker.think(work, arguments, answers.append)
    while not answers:
        mail.get(timeout=30)()
    return answers[0]


def test_work_is_done_in_one_other_process(worker, mail):
    assert answer(worker, mail, nap, 0) == answer(worker, mail, "os:getpid") != os.getpid()


def test_a_long_thought_that_was_cancelled_holds_nothing_up(worker, mail):
    answer(worker, mail, nap, 0)
    worker.think(nap, (600,), pytest.fail).cancel()
    assert answer(worker, mail, abs, -3) == 3


def test_a_pause_ends_the_process_and_keeps_the_thought(worker, mail):
    first, answers = answer(worker, mail, nap, 0), []
    worker.think(nap, (0.05,), answers.append)
    worker.pause()
    worker.resume()
    while not answers:
        mail.get(timeout=30)()
    assert answers != [first]


def test_closing_does_not_wait_for_the_process_to_go():
    ended = []
    worker = Worker(ended.append, print)
    worker.resume()
    worker.think(nap, (600,), pytest.fail)
    with patch.object(Helper, "close") as waiting:
        worker.close()
    assert not waiting.called
    wait_for_killed()
    assert len(ended) == 1


def test_a_closed_worker_is_not_kept_in_memory():
    worker = Worker(id, print)
    worker.resume()
    worker.think(nap, (600,), pytest.fail)
    helper, alive = worker._helper, weakref.ref(worker)
    worker.close()
    helper.close()
    del worker, helper
    gc.collect()
    assert alive() is None


def test_a_killed_process_is_replaced(worker, mail):
    os.kill(first := answer(worker, mail, nap, 0), signal.SIGTERM)
    assert answer(worker, mail, nap, 0) != first


@pytest.mark.parametrize(
    ("work", "arguments", "error", "words"),
    [
        (refuse, (), Problem, "Not today"),
        (int, ("x",), ThoughtFailed, "invalid literal"),
        (os._exit, (1,), ThoughtFailed, "keeps dying"),
    ],
)
def test_a_failure_comes_back(worker, mail, work, arguments, error, words):
    with pytest.raises(error, match=words):
        answer(worker, mail, work, *arguments)
    assert answer(worker, mail, abs, -3) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="tests/desktop/windows checks the priority classes")
def test_an_idle_worker_gives_way_to_the_bots_and_they_to_the_window(worker, mail):
    with closing(Worker(mail.put, print, "idle")) as idle:
        idle.resume()
        assert answer(idle, mail, os.nice, 0) == 19
    assert answer(worker, mail, os.nice, 0) == min(19, os.nice(0) + 10)


def test_a_process_that_dies_between_calls_is_no_fault(worker, mail):
    os.kill(answer(worker, mail, nap, 0), signal.SIGTERM)
    mail.get(timeout=30)()
    assert not worker.busy
    assert answer(worker, mail, abs, -3) == 3


def test_a_frozen_application_is_never_started_again(worker, mail, monkeypatch):
    monkeypatch.setattr("sidedeck.workers.child.FROZEN", True)
    monkeypatch.setattr(subprocess, "Popen", pytest.fail)
    with pytest.raises(Problem, match=r"call sidedeck.freeze_support\(\)"):
        answer(worker, mail, abs, -3)


def test_a_map_keeps_the_order_and_shares_the_work():
    assert list(parallel_map(abs, range(0, -200, -1), 3)) == list(range(200))
    assert len(set(parallel_map(nap, [0] * 4, 2)) - {os.getpid()}) == 2
    assert list(parallel_map(abs, [], 2)) == []


def test_a_map_that_is_abandoned_or_dies_leaves_nothing():
    with closing(parallel_map(nap, [0, 600, 600], 2)) as results:
        next(results)
    with pytest.raises(Problem, match="keeps being killed"):
        list(parallel_map(os._exit, [3], 2))
    assert not [thread for thread in threading.enumerate() if "sidedeck" in thread.name]


def test_a_helper_ends_with_its_parent_even_in_mid_thought():
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = (
            "import sidedeck, sys, tests.workers.test_worker as tests\n"
            "list(sidedeck.parallel_map(tests.hold_a_line_open, [int(sys.argv[1])], 1))"
        )
        with subprocess.Popen([sys.executable, "-c", script, str(server.getsockname()[1])]) as parent:
            line = server.accept()[0]
            parent.kill()
        with line, suppress(ConnectionResetError):
            line.settimeout(30)
            assert line.recv(1) == b""


def hold_a_line_open(port):
    with socket.create_connection(("127.0.0.1", port)):
        nap(600)


@pytest.mark.parametrize("start", [["-m", "sidedeck"], ["-P", "-c", "import sidedeck.__main__"]])
def test_nothing_is_imported_from_the_working_folder(tmp_path, start):
    for module in ("signal", "pickle", "queue", "random", "numpy", "msvcrt", "sidedeck_bridge"):
        (tmp_path / f"{module}.py").write_text("open('ran', 'w')")
    deal = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]'
    boards = (f'[Board "{number}"]\n[Dealer "N"]\n[Vulnerable "None"]\n{deal}\n' for number in range(1, 5))
    (tmp_path / "in.pbn").write_text("\n".join(boards))
    command = [sys.executable, *start, "bridge", "robots", "in.pbn", "out.pbn", "--bid", "--jobs", "2"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert (tmp_path / "out.pbn").exists()
    assert not (tmp_path / "ran").exists()

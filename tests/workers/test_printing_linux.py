import os
import time
from contextlib import closing
from queue import SimpleQueue

from sidedeck import print_pdf
from sidedeck.workers.worker import Worker


def test_a_page_is_not_printed_again_after_hiding(tmp_path, monkeypatch):
    (tmp_path / "lp").write_text(f"#!/bin/sh\necho page >> '{tmp_path}/printed'\nsleep 2\n")
    (tmp_path / "lp").chmod(0o755)
    (tmp_path / "printed").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    mail, answers = SimpleQueue(), []
    with closing(Worker(mail.put, lambda seconds, call: None)) as worker:
        worker.resume()
        worker.think(print_pdf, ("Page", b"%PDF"), answers.append)
        while not (tmp_path / "printed").read_text():
            time.sleep(0.01)
        worker.pause()
        worker.resume()
        while not answers:
            mail.get(timeout=30)()
    assert "interrupted" in answers[0]
    assert (tmp_path / "printed").read_text() == "page\n"

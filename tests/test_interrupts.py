"""A command that is interrupted leaves whole files, one line, and no process."""

import os
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest
from PIL import Image

from analysis.__main__ import main
from analysis.plumbing import folders
from tests.support import ROOT

pytestmark = pytest.mark.lengthy


@pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")
@pytest.mark.parametrize(
    ("command", "send", "name"),
    [
        ("figures --only letters", "killpg", "SIGINT"),
        ("figures --only letters", "kill", "SIGTERM"),
        ("figures --only letters", "kill", "SIGKILL"),
        ("figures --notebook notebooks/03-letter-frequencies.ipynb", "killpg", "SIGINT"),
        ("site", "killpg", "SIGINT"),
    ],
)
def test_an_interrupted_command_cleans_up(tmp_path, command, send, name):
    process = subprocess.Popen(
        [sys.executable, "-m", "analysis", *command.split(), str(tmp_path)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # A background job ignores it.
    )
    while process.poll() is None and not any(tmp_path.glob("[!.]*")):
        time.sleep(0.001)
    getattr(os, send)(process.pid, getattr(signal, name))
    _, said = process.communicate(timeout=60)  # Its workers hold the pipe for as long as they live.
    assert process.returncode != 0
    if name != "SIGKILL":
        assert said.splitlines() == ["Stopped. Every file that was written is whole."]
        assert not list(tmp_path.rglob(".*"))
    for path in tmp_path.rglob("*.png"):
        Image.open(path).load()
    for path in tmp_path.glob("*.svg"):
        ElementTree.parse(path)


@pytest.mark.parametrize("command", ["figures --only letters --language en", "site --language en"])
def test_a_file_gets_its_name_only_when_it_is_whole(tmp_path, monkeypatch, command):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(folders.os, "fsync", interrupt)
    assert main([*command.split(), str(tmp_path)]) == 130
    assert not list(tmp_path.iterdir())


def test_a_picture_that_is_not_a_chart_is_not_replaced(tmp_path, capsys):
    Image.new("RGB", (1, 1)).save(mine := tmp_path / "en-letters.png")
    before = mine.read_bytes()
    assert main(["figures", str(tmp_path), "--only", "letters", "--language", "en"]) == 1
    assert (mine.read_bytes(), str(mine) in capsys.readouterr().err) == (before, True)

"""Starting JupyterLab: which folder it opens, and what may run there."""

import os

import pytest

from analysis import lab
from analysis.__main__ import main
from analysis.plumbing import folders
from tests.clones import release

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def started(monkeypatch):
    """The commands that would have become JupyterLab."""
    commands = []
    monkeypatch.setattr(os, "execv", lambda _, command: commands.append(command))
    monkeypatch.setattr("subprocess.call", lambda _: 0)
    monkeypatch.setattr(lab, "compile_the_advice", lambda: None)
    return commands


def test_in_a_clone_the_lab_opens_copies_that_git_ignores(clone, started):
    assert main(["lab"]) == 0
    assert str(clone.root / "my-notebooks/00-start.ipynb") in started[0]
    (clone.root / "my-notebooks/15-who-is-best.ipynb").write_text("run on a chat")
    assert clone.git("status", "--porcelain") == ""


def test_an_upgrade_replaces_only_the_copies_that_are_untouched(clone, started, capsys):
    main(["lab"])
    mine, untouched = (clone.root / "my-notebooks" / path.name for path in clone.notebooks[:2])
    mine.write_text("my notes")
    for path in clone.notebooks[:2]:
        path.write_bytes(path.read_bytes() + b"\n")
    release(folders.bundled("notebooks"))
    main(["lab"])
    assert (mine.read_text(), untouched.read_bytes()) == (
        "my notes",
        clone.notebooks[1].read_bytes(),
    )
    assert f"There is a newer {mine.name}" in capsys.readouterr().out


@pytest.mark.parametrize("inside", ["docs", "notebooks", "my-notebooks/chats"])
def test_anywhere_in_a_clone_the_lab_opens_the_same_copies(clone, started, monkeypatch, inside):
    (clone.root / inside).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(inside)
    assert main(["lab"]) == 0
    assert str(clone.root / "my-notebooks/00-start.ipynb") in started[0]
    assert clone.git("status", "--porcelain") == ""


def test_started_among_the_copies_the_lab_makes_no_more(tmp_path, monkeypatch, started):
    monkeypatch.chdir(tmp_path)
    main(["lab"])
    monkeypatch.chdir("notebooks")
    main(["lab"])
    assert started[0] == started[1]


@pytest.mark.parametrize("name", ["analysis.py", "pathlib.py", "pandas/__init__.py"])
def test_a_script_that_would_stand_in_for_a_package_is_named(
    tmp_path, monkeypatch, started, name, capsys
):
    monkeypatch.chdir(tmp_path)
    script = tmp_path / "notebooks" / name
    script.parent.mkdir(parents=True)
    script.touch()
    (tmp_path / "notebooks/my_strategy.py").touch()
    assert (main(["lab"]), started) == (1, [])
    assert f"{name.partition('/')[0]} would be run" in capsys.readouterr().err
    script.unlink()
    assert main(["lab"]) == 0

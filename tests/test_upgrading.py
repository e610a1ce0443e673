"""Upgrading from an earlier release, as the changelog says, loses nothing."""

import os
import re
import shutil
import subprocess

import nbformat
import pytest

from analysis.lab.copies import copy_notebooks, refresh_copies
from analysis.plumbing import shipped
from tests.clones import Clone, files_at
from tests.support import ROOT

RELEASES = "8e0778f", "2682190"
RUN = "00-start.ipynb"
EDITED = "15-who-is-best.ipynb"


def run(path):
    notebook = nbformat.read(path, 4)
    notebook.cells[1].outputs.append(nbformat.v4.new_output("stream", text=str(path)))
    nbformat.write(notebook, path)


def edit(path):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell(f"My notes in {path}"))
    nbformat.write(notebook, path)


def work_in(folder):
    """Use the notebooks as a reader does, and return the content of each file that is theirs."""
    edit(folder / RUN)
    run(folder / RUN)
    edit(folder / EDITED)
    shutil.copy(folder / EDITED, folder / "Our family.ipynb")
    (folder / "chat.txt").write_text(f"The chat in {folder}")
    names = RUN, EDITED, "Our family.ipynb", "chat.txt"
    return {(folder / name).read_bytes() for name in names}


def behind_by_a_release(commit, folder):
    """Return a clone of a release, whose origin has since moved on to today's notebooks."""
    origin = Clone(folder / "origin")
    files_at(commit, ["notebooks", ".gitignore", "Makefile"], origin.root)
    origin.git("init", "--quiet")
    origin.commit()
    origin.git("clone", "--quiet", ".", "../clone")
    shutil.copytree(ROOT / "notebooks", origin.root / "notebooks", dirs_exist_ok=True)
    shutil.copy(ROOT / ".gitignore", origin.root)
    for name in RUN, EDITED:  # So that they conflict with the reader's, whatever else has changed.
        edit(origin.root / "notebooks" / name)
    origin.commit()
    return Clone(folder / "clone")


def follow(block, clone):
    """Run one of the changelog's blocks of commands. `make lab` only says that it was reached."""
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    section = changelog.partition("## Upgrading a clone")[2].partition("\n## ")[0]
    steps = re.findall("```sh\n(.*?)```", section, re.DOTALL)[block]
    person = {
        f"GIT_{role}_{part}": "test@example.org"
        for role in ("AUTHOR", "COMMITTER")
        for part in ("NAME", "EMAIL")
    }
    done = subprocess.run(
        ["sh", "-c", f'make() {{ echo "make $1"; }}\n{steps}'],
        cwd=clone.root,
        env={**os.environ, **person, "GIT_CONFIG_GLOBAL": os.devnull},
        capture_output=True,
        text=True,
    )
    return done.stdout.endswith("make lab\n")


@pytest.mark.lengthy
@pytest.mark.parametrize("commit", RELEASES)
@pytest.mark.parametrize("habit", ["saves", "stages", "commits"])
def test_the_changelogs_steps_upgrade_a_clone_and_lose_nothing(
    tmp_path, monkeypatch, commit, habit
):
    clone = behind_by_a_release(commit, tmp_path)
    mine = clone.root / "my-notebooks"
    theirs = set()
    if commit == "2682190":
        shutil.copytree(clone.root / "notebooks", mine)
        (mine / shipped.RECORD).rename(mine / shipped.COPIES_RECORD)
        theirs |= work_in(mine)
    theirs |= work_in(clone.root / "notebooks")
    if habit == "stages":
        clone.git("add", "notebooks")
    if habit == "commits":
        clone.commit()
        assert not follow(0, clone)
    assert follow(1 if habit == "commits" else 0, clone)
    monkeypatch.chdir(clone.root)
    refresh_copies(shipped.readers_folder())
    assert clone.git("diff", "@{upstream}") == clone.git("status", "--porcelain") == ""
    assert theirs <= {path.read_bytes() for path in mine.rglob("*") if path.is_file()}
    assert (mine / "chat.txt").exists()
    assert shipped.is_as_released(mine / "03-letter-frequencies.ipynb")


@pytest.mark.parametrize("has_a_wrong_record", [False, True])
def test_an_installed_releases_copies_are_replaced_or_named(tmp_path, capsys, has_a_wrong_record):
    """Release 2682190 recorded whatever copies it found as its own."""
    files_at("8e0778f", ["notebooks"], tmp_path)
    folder = tmp_path / "notebooks"
    (folder / shipped.RECORD).unlink()
    if has_a_wrong_record:
        lines = (f"{'0' * 64}  {name}\n" for name in shipped.hashes())
        (folder / shipped.COPIES_RECORD).write_text("".join(lines))
    run(folder / RUN)
    edit(folder / EDITED)
    for _ in range(2):
        refresh_copies(folder)
        assert re.findall(r"There is a newer (\S+)\.", capsys.readouterr().out) == [RUN, EDITED]
    kept = [x.name for x in sorted(folder.glob("*.ipynb")) if not shipped.is_as_released(x)]
    assert kept == [RUN, EDITED]
    for name in kept:
        (folder / name).rename(folder / f"old-{name}")
    refresh_copies(folder)
    edit(folder / EDITED)
    refresh_copies(folder)
    assert capsys.readouterr().out == ""


def test_a_copy_of_this_release_that_has_only_been_run_is_not_called_old(tmp_path, capsys):
    copy_notebooks(tmp_path)
    run(tmp_path / RUN)
    refresh_copies(tmp_path)
    assert "newer" not in capsys.readouterr().out

"""A git clone of the notebooks, which the package takes for its own."""

import io
import shutil
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from analysis.plumbing import shipped
from tests.support import ROOT, unavailable


@dataclass
class Clone:
    root: Path

    @property
    def notebooks(self):
        return sorted(self.root.glob("notebooks/*.ipynb"))

    def git(self, *arguments):
        author = "-c", "user.name=test", "-c", "user.email=test@example.org"
        return subprocess.check_output(["git", *author, *arguments], cwd=self.root, text=True)

    def commit(self):
        self.git("add", ".")
        self.git("commit", "--quiet", "--no-gpg-sign", "--message", "Change")


def new_clone(root):
    if not shutil.which("git"):
        unavailable("git is not installed")
    shutil.copytree(ROOT / "notebooks", root / "notebooks")
    for name in ".gitignore", "Makefile":
        shutil.copy(ROOT / name, root)
    clone = Clone(root)
    clone.git("init", "--quiet")
    clone.commit()
    return clone


def release(folder):
    paths = sorted(folder.glob("*.ipynb"))
    lines = (f"{shipped.digest(path.read_bytes())}  {path.name}\n" for path in paths)
    (folder / shipped.RECORD).write_text("".join(lines))


def files_at(commit, paths, folder):
    """Write what `paths` held at one of this project's commits into `folder`."""
    command = ["git", "archive", "--format=zip", "-0", commit, *paths]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"it needs commit {commit} in git's history")
    with zipfile.ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)

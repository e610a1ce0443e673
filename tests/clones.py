"""A git clone of the notebooks, which the package takes for its own."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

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
    shutil.copy(ROOT / ".gitignore", root)
    clone = Clone(root)
    clone.git("init", "--quiet")
    clone.commit()
    return clone


def release(folder):
    paths = sorted(folder.glob("*.ipynb"))
    lines = (f"{shipped.digest(path.read_bytes())}  {path.name}\n" for path in paths)
    (folder / shipped.RECORD).write_text("".join(lines))

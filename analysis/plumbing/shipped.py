"""The notebooks as they were released, and the copies of them that a reader works in."""

import hashlib
import subprocess
from pathlib import Path
from typing import Any

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError

RECORD = "shipped.sha256"
"""The file, beside the notebooks, that has the hash of each as `make notebooks` wrote it."""
COPIES_RECORD = f".{RECORD}"
"""The file, beside a reader's copies, that has the hash of the notebook that each was made from."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def hashes(record: Path | None = None) -> dict[str, str]:
    """Return the hash of each released notebook, by its file's name."""
    text = (record or folders.bundled("notebooks") / RECORD).read_text(encoding="utf-8")
    pairs = (line.split(maxsplit=1) for line in text.splitlines())
    return {name: hashed for hashed, name in pairs}


def is_as_released(path: Path) -> bool:
    return digest(path.read_bytes()) == hashes().get(path.name)


def as_released(name: str) -> bytes | None:
    """Return a notebook as it was released. If it has changed since, only git can have that."""
    path = folders.bundled("notebooks") / name
    if path.is_file() and is_as_released(path):
        return path.read_bytes()
    for commit in _git("log", "--format=%H", "--", name).decode().split():
        content = _git("show", f"{commit}:./{name}")
        if digest(content) == hashes()[name]:
            return content
    return None


def readers_folder() -> Path:
    """Return the folder that JupyterLab opens. It is never the one whose files are published."""
    here = Path.cwd()
    for folder in here, *here.parents:
        is_a_clone = (folder / "notebooks" / RECORD).is_file() and (folder / "Makefile").is_file()
        if is_a_clone:
            return folder / "my-notebooks"
    return here if (here / COPIES_RECORD).is_file() else here / "notebooks"


def readers_own() -> list[Path]:
    """Return the notebooks that a reader has run, changed or added."""
    places = folders.bundled("notebooks"), readers_folder()
    paths = (path for place in places for path in sorted(place.glob("*.ipynb")))
    return [path for path in paths if not is_as_released(path)]


def read_notebook(name: str, content: bytes) -> Any:
    """Return a notebook's cells and metadata. One from before cells had ids gets none."""
    import nbformat

    try:
        return nbformat.reads(content.decode("utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise InputError(f"{name} is not a whole notebook. Mend it, or move it away.") from None


def _git(*arguments: str) -> bytes:
    """Return what git prints, which is nothing where there is no git or no repository."""
    command = ["git", "-C", str(folders.bundled("notebooks")), *arguments]
    try:
        return subprocess.run(command, capture_output=True, check=False).stdout
    except OSError:
        return b""

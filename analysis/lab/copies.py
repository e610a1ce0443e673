"""Copying the notebooks out, for a reader to run and change."""

from pathlib import Path

from analysis.plumbing import folders, shipped

_COPIED = f".{shipped.RECORD}"
"""In the reader's folder: the hashes of the release from which the copies were last made."""


def copy_notebooks(folder: Path) -> None:
    """Copy each notebook that the folder lacks, and say what became of each."""
    for source in _sources():
        target = folder / source.name
        if not target.exists():
            folders.replace_file(target, source.read_bytes())
            print(f"Copied {target}")
        elif target.is_file() and target.read_bytes() == source.read_bytes():
            print(f"Kept {target}")
        else:
            print(f"Kept {target}, which differs: move it for a fresh copy")


def refresh_copies(folder: Path) -> None:
    """Copy what the folder lacks. After an upgrade, also replace the copies that are untouched."""
    record = folder / _COPIED
    released = shipped.hashes()
    copied = shipped.hashes(record) if record.exists() else released
    for source in _sources():
        target = folder / source.name
        earlier = copied.get(source.name)
        is_outdated = earlier != released.get(source.name)
        if not target.exists() or (is_outdated and shipped.digest(target.read_bytes()) == earlier):
            folders.replace_file(target, source.read_bytes())
        elif is_outdated:
            print(f"There is a newer {source.name}. To get it, move {target} and start again.")
    folders.replace_file(record, (folders.bundled("notebooks") / shipped.RECORD).read_bytes())


def _sources() -> list[Path]:
    return sorted(folders.bundled("notebooks").glob("*.ipynb"))

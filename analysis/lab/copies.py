"""Copying the notebooks out, for a reader to run and change."""

import json
from pathlib import Path

from analysis.plumbing import folders, shipped

_EARLIER_RELEASES = Path(__file__).with_name("earlier_releases.json")
"""The hashes of the notebooks of two releases, whose copies may have no record of their origin."""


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
    """Copy what the folder lacks, and replace the untouched copies of an earlier release.

    An older copy that the reader has run or changed is kept, and is named at every start.
    """
    record = folder / shipped.COPIES_RECORD
    origins = shipped.hashes(record) if record.exists() else {}
    released = shipped.hashes()
    earlier = {*origins.values(), *_unrecorded_hashes()} - {*released.values()}
    replaced = []
    outdated = []
    for source in _sources():
        target = folder / source.name
        is_replaced = target.exists() and shipped.digest(target.read_bytes()) in earlier
        if is_replaced or not target.exists():
            folders.replace_file(target, source.read_bytes())
        if is_replaced:
            replaced.append(source.name)
        if source.name not in released:
            continue
        if _cells(target) == _cells(source):
            origins[source.name] = released[source.name]
        if origins.get(source.name) != released[source.name]:
            outdated.append(source.name)
    lines = (f"{hashed}  {name}\n" for name, hashed in sorted(origins.items()))
    folders.replace_file(record, "".join(lines).encode())
    if replaced:
        print(f"Put newer notebooks in place of the {len(replaced)} that you had not touched.")
    for name in outdated:
        print(f"There is a newer {name}. To get it, rename {folder / name} and start again.")


def _unrecorded_hashes() -> set[str]:
    releases = json.loads(_EARLIER_RELEASES.read_bytes())
    return {hashed for hashes in releases.values() for hashed in hashes}


def _cells(path: Path) -> list[str] | None:
    """Return the text of a notebook's cells, which running it leaves alone. None if damaged."""
    try:
        return ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]]
    except (ValueError, KeyError, TypeError):
        return None


def _sources() -> list[Path]:
    return sorted(folders.bundled("notebooks").glob("*.ipynb"))

"""Where the bundled files and the user's own files are."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import platformdirs

_DRAFT_SECONDS = 60
_PACKAGE = Path(__file__).parent.parent
LOOK = _PACKAGE / "widgets" / "kit" / "look.css"
"""The style sheet that the widgets and the site share."""


def bundled(name: str) -> Path:
    """`data` or `notebooks`: inside the package when installed, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def saved_games() -> Path:
    home = os.environ.get("WORDGAME_LAB_HOME")
    return Path(home) / "games" if home else platformdirs.user_data_path("wordgame-lab", False)


def downloads() -> Path:
    home = os.environ.get("WORDGAME_LAB_HOME")
    return Path(home) / "downloads" if home else platformdirs.user_cache_path("wordgame-lab", False)


def replace_file(path: Path, content: bytes) -> None:
    """Write all of it or, on a crash or a full disk, leave the file as it was."""
    path = path.resolve()  # So that a link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(path.parent)
    draft = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove_abandoned_drafts(folder: Path) -> None:
    """Those of a writer that was killed. A live writer's draft is only moments old."""
    for draft in folder.glob(f".{'[0-9a-f]' * 32}.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()

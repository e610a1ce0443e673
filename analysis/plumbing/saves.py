"""What a player keeps: versioned JSON files in the user's data folder. See docs/saved-files.md."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock

from analysis.plumbing import folders
from analysis.plumbing.notices import notify

_LOCK_SECONDS = 5
Games = dict[str, Any]


class NewerFormatError(OSError):
    """The file is sound, but only a later release can change it safely."""


@dataclass(frozen=True)
class SaveFile:
    name: str
    version: int
    is_game: Callable[[object], bool]

    @property
    def path(self) -> Path:
        return folders.saved_games() / f"{self.name}.json"

    def edition(self) -> object:
        """Give a value that changes whenever the file does, and costs far less than reading it."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def read(self) -> Games:
        """This needs no right to write, unless the file is damaged."""
        if not self.path.exists():
            return {}
        with self.held():  # Windows cannot replace a file that is being read.
            games = self._parsed()
        if games is not None and not self._unsound(games):
            return games
        with self.editing() as games:
            return games

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other notebooks from the file, if it can be locked. This thread may still use it."""
        with ExitStack() as stack:
            with suppress(OSError):  # A save that follows reports it.
                self.path.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(self._lock())
            yield

    @contextmanager
    def editing(self) -> Iterator[Games]:
        """The games, locked against other notebooks and written back if they change."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock():
            games = self._sound_games()
            before = json.dumps(games)
            yield games
            if json.dumps(games) != before:
                self._write(games)

    def _lock(self) -> AbstractContextManager[object]:
        path = self.path.resolve().with_suffix(".lock")
        return FileLock(path, timeout=_LOCK_SECONDS, is_singleton=True)

    def _write(self, games: Games) -> None:
        text = json.dumps({"version": self.version, "games": games}, ensure_ascii=False)
        folders.replace_file(self.path, text.encode(errors="replace"))

    def _sound_games(self) -> Games:
        """A damaged file is copied aside, and whatever is sound in it stays."""
        games = self._parsed()
        unsound = self._unsound(games or {})
        if games is not None and not unsound:
            return games
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
        aside = next(path for path in names if not path.exists())
        shutil.copyfile(self.path, aside)
        sound = {key: game for key, game in (games or {}).items() if key not in unsound}
        self._write(sound)
        if unsound:
            named = "; ".join(key[:60] for key in unsound[:5])
            notify(f"Damaged games were set aside in {aside}, and the others stay: {named}.")
        else:
            notify(f"The saved games were damaged, so they were set aside as {aside}.")
        return sound

    def _unsound(self, games: Games) -> list[str]:
        return [key for key, game in games.items() if not self.is_game(game)]

    def _parsed(self) -> Games | None:
        try:
            stored = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError):
            return None
        match stored:
            case {"version": int(version)} if version > self.version:
                raise NewerFormatError(f"{self.path} is from a later release: upgrade wordgame-lab")
            case {"version": self.version, "games": dict(games)}:
                return games
        return None


def notify_unsaved(error: OSError) -> None:
    notify(f"The game goes on, but it is not being saved ({error.strerror or error}).")

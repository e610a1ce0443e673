"""Playing a day's puzzle, with every move saved."""

from collections.abc import Callable

from analysis.nonsurdle import saves
from analysis.nonsurdle.puzzle import Puzzle, daily_puzzle
from analysis.plumbing import checks
from analysis.plumbing.checks import Day
from analysis.plumbing.notices import Notice, listening
from analysis.plumbing.saves import notify_unsaved
from analysis.wordle.playing.game import Game
from analysis.words import get_language


class DailyGame:
    """One `day`'s Nonsurdle, which is saved after every move. The default day is today.

    Its `game` is resumed from the saved file. Make moves through `play`. `notices` collects what
    the player should know, such as a damaged file or a save that failed.
    """

    def __init__(self, day: Day = None, *, language: str = "en") -> None:
        self.puzzle = daily_puzzle(day, language=language)
        suffix = "" if language == "en" else f" ({language.upper()})"
        title = f"Nonsurdle{suffix} {self.puzzle.number:,}"
        self.game = _game(self.puzzle, self.puzzle.answer, title)
        self.notices: list[str] = []
        self._stored = self._state()
        self._key = f"{language} {self.puzzle.day}"
        self.catch_up()

    def catch_up(self) -> None:
        """Take up any moves that another notebook has saved."""
        with listening(self._hear):
            try:
                self._catch_up(saves.FILE.read())
            except OSError as error:
                notify_unsaved(error)

    def play(self, move: Callable[[Game], object]) -> None:
        """Take up other notebooks' moves, call the function `move` on the game, and save it."""
        moved = False
        with listening(self._hear):
            try:
                with saves.FILE.editing() as games:
                    self._catch_up(games)
                    moved = True
                    move(self.game)
                    if self._key in games or self._state() != self._stored:
                        games[self._key] = self._state()
                self._stored = self._state()
            except OSError as error:
                notify_unsaved(error)
                if not moved:
                    move(self.game)

    def save(self) -> None:
        """Save the game again, if the last move could not be saved."""
        if self._state() != self._stored:
            self.play(lambda _: None)

    def _hear(self, notice: Notice) -> None:
        self.notices.append(notice.for_players)

    def _state(self) -> saves.Saved:
        game = self.game
        return saves.Saved(
            guesses=list(game.guesses), hints=list(game.hints), hard=game.hard, relaxed=game.relaxed
        )

    def _catch_up(self, games: dict[str, saves.Saved]) -> None:
        if (saved := games.get(self._key, self._stored)) != self._stored:
            self.game.guesses = list(saved["guesses"])
            self.game.hints = list(saved["hints"])
            self.game.hard = saved["hard"]
            self.game.relaxed = saved["relaxed"]
            self._stored = self._state()


def practice_game(day: Day = None, *, language: str = "en", seed: int | None = None) -> Game:
    """Return an unsaved `Game` whose answer is another word of that `day`'s dictionary.

    The same `seed` gives the same answer.
    """
    puzzle = daily_puzzle(day, language=language)
    answer = checks.dice(seed).choice([w for w in puzzle.dictionary if w != puzzle.answer])
    return _game(puzzle, answer, "Nonsurdle practice")


def _game(puzzle: Puzzle, answer: str, title: str) -> Game:
    return Game(answer, puzzle.dictionary, get_language(puzzle.language), title)

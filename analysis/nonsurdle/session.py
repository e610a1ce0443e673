"""A person's games against a secret: which one is in play, and keeping the others.

A game is the daily Nonsurdle, its practice, or the ordinary Wordle of `wordle.playing.practice`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from analysis.nonsurdle.play import DailyGame, practice_game
from analysis.nonsurdle.puzzle import FIRST_DAY, LANGUAGES
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.shelf import Shelf, Timeline, shelf_of
from analysis.wordle import Game, Vocabulary, vocabulary
from analysis.wordle.playing.journal_file import Record
from analysis.wordle.playing.lexicon import Lexicon
from analysis.wordle.playing.practice import Practice, guess_unless_repeated, restored, written
from analysis.wordle.playing.review import Played

MODES = {
    "daily": "Nonsurdle of the day",
    "practice": "Nonsurdle practice",
    "wordle": "Wordle practice",
}


@dataclass(frozen=True)
class Choice:
    mode: str
    lexicon: Lexicon
    day: date
    """Ordinary Wordle has none, and only remembers it."""

    @property
    def key(self) -> tuple[str, str, str | None]:
        digest = self.lexicon.digest
        words = f"own {digest}" if digest else self.lexicon.code
        return self.mode, words, None if self.mode == "wordle" else self.day.isoformat()

    @property
    def known(self) -> Vocabulary:
        return Practice(self.lexicon).known


class Session:
    """A daily game has a file of its own. Every other choice has its game on a shelf."""

    def __init__(self, choice: Choice, today: date, seed: int | None = None) -> None:
        self.today = today
        self._seed = seed
        self._shelf = Shelf(written)
        self.switch(choice)

    @property
    def game(self) -> Game:
        return self.timeline.now

    def switch(self, choice: Choice) -> None:
        """If that game cannot be had, nothing changes."""
        asked_mode = checks.one_of("mode", choice.mode, MODES)
        invented = choice.lexicon.words is None and choice.lexicon.code in LANGUAGES
        if choice.mode != "wordle" and not invented:
            notify(
                "There is no daily puzzle for these words: Nonsurdle comes in English and Russian. "
                "This is ordinary Wordle, with a random word. To give everyone the same word, "
                "pass seed= to WordleGame."
            )
            choice = replace(choice, mode="wordle")
        if choice.mode != "wordle" and not FIRST_DAY <= choice.day <= self.today:
            raise InputError(f"Pick a day from {FIRST_DAY} to today.")
        daily = None
        if choice.mode == "daily":
            daily = DailyGame(choice.day, language=choice.lexicon.code)
            self.timeline: Timeline[Game] = Timeline([daily.game])
        else:
            self.timeline = self._shelf.open(
                choice.key,
                lambda: self._new_game(choice),
                lambda saved: restored(self._new_game(choice), saved),
            )
        self._daily = daily
        self._seed = None
        self._asked_mode = asked_mode
        self.choice = choice

    def choose(self, choice: Choice) -> None:
        """Switch at the player's request, and say if that changes the rules."""
        earlier = self.game
        self.switch(choice)
        self._mention_other_rules(earlier)

    def previous_game(self) -> None:
        """Go back to the game before this one, and say if that changes the rules."""
        earlier = self.game
        self.timeline.rotate()
        self._mention_other_rules(earlier)

    def _mention_other_rules(self, earlier: Game) -> None:
        if (self.game.hard, self.game.relaxed) != (earlier.hard, earlier.relaxed):
            notify("Each game has its own Hard mode and Relaxed settings, and this one's differ.")

    def switch_words(self, lexicon: Lexicon) -> None:
        """Go to other words, in the mode that the player asked for if those words have it."""
        earlier = self.choice.mode
        self.choose(replace(self.choice, lexicon=lexicon, mode=self._asked_mode))
        if self.choice.mode not in (earlier, "wordle"):
            notify(f"These words have {MODES[self.choice.mode]}, so the game is that again.")

    def follow(self, today: date) -> None:
        """After midnight, move on from yesterday's puzzle unless it is in progress."""
        yesterday = self.today
        self.today = today
        idle = self.game.over or not self.game.started
        if today != yesterday and self._daily and self.choice.day == yesterday and idle:
            self.switch(replace(self.choice, day=today))

    def guess(self, word: str) -> None:
        self._play(lambda game: guess_unless_repeated(game, word))

    def hint(self) -> None:
        self._play(Game.hint)

    def set_hard(self, hard: bool) -> None:
        def unless_started(game: Game) -> None:
            if not game.guesses:  # The share text says "hard" only of a whole game.
                game.hard = hard

        self._play(unless_started)

    def set_relaxed(self, relaxed: bool) -> None:
        self._play(lambda game: setattr(game, "relaxed", relaxed))

    def new_game(self) -> None:
        """From the daily game, go to its practice. The game that is left can be gone back to."""
        if self._daily:
            self.choose(replace(self.choice, mode="practice"))
            if not self.game.over:
                return
        game = replace(self._new_game(self.choice), hard=self.game.hard, relaxed=self.game.relaxed)
        if self.game.started:
            self.timeline.go_to(game)
        else:
            self.timeline.done[-1] = game

    def as_played(self) -> Played:
        game = self.game
        if self.choice.mode == "wordle":
            return Practice(self.choice.lexicon).as_played(game)
        return Played(
            vocabulary(words=game.words), game.rows, game.answer, game.hard, bundled=False
        )

    def to_record(self) -> Record:
        return Practice(self.choice.lexicon).to_record(self.game)

    def saved(self) -> dict[str, Any]:
        if self._daily:
            self._daily.save()
        return {"choice": list(self.choice.key), "games": self._shelf.saved()}

    def catch_up(self) -> bool:
        """Take up a daily game's moves made elsewhere. Returns whether there were any."""
        before = written(self.game)
        if self._daily:
            self._daily.catch_up()
        return written(self.game) != before

    def resume(self, saved: dict[str, Any], *, move_on: bool = True) -> None:
        """Go back to the last choice.

        With `move_on`, its mode and day count only if its game is in progress or is today's.
        """
        first = self.choice
        mode, words, day = saved["choice"]
        words = words or first.key[1]
        if "games" in saved:
            self._shelf = Shelf(written, saved["games"])
        elif saved["game"]:  # The form that holds only the game on show.
            self._shelf = Shelf(written, shelf_of((mode, words, day), [saved["game"]]))
        if words == first.key[1]:
            self.switch(Choice(mode, first.lexicon, checks.read_day(day or first.day)))
        elif words.startswith("own "):
            notify("Your last game was on a list of your own. Upload it again to go on with it.")
            self.switch(first)
        else:
            self.switch(Choice(mode, Lexicon(words), checks.read_day(day or first.day)))
        if not move_on:
            return
        in_progress = self.game.started and not self.game.over
        if not in_progress and not (self._daily and self.choice.day == self.today == first.day):
            earlier = self.choice.mode
            self.switch(replace(first, lexicon=self.choice.lexicon))
            if self.choice.mode != earlier:
                notify(f"{MODES[earlier]} was not in progress, so this is the cell's own game.")
        if self.game.over and not self._daily:
            self.new_game()

    def _play(self, move: Callable[[Game], object]) -> None:
        if self._daily:
            self._daily.play(move)
        else:
            move(self.game)

    def _new_game(self, choice: Choice) -> Game:
        if choice.mode == "wordle":
            return Practice(choice.lexicon).new_game(self._seed)
        return practice_game(choice.day, language=choice.lexicon.code, seed=self._seed)

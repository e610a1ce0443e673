"""The host of a person's games: it picks the words, and keeps a game for each choice."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from analysis.hangman.playing.game import Game
from analysis.hangman.playing.grim import without_grim
from analysis.hangman.playing.spelling import folded, game_language
from analysis.hangman.rules import LIVES, MAX_LIVES, letters_of, playable
from analysis.hangman.solvers.simulation import simulate
from analysis.hangman.study import dynamic_lives
from analysis.plumbing import checks
from analysis.plumbing.errors import InputError
from analysis.plumbing.notices import notify
from analysis.plumbing.shelf import Shelf, Timeline, shelf_of
from analysis.words import Words, fair, load_words, shout, slurs
from analysis.words.bundled import list_language
from analysis.words.spelling import counted
from analysis.words.tables import by_length, digest_of

MOST_LIVES = 15
_COMMON_WORDS = 3000
_SHORTEST = 4
"""Unless a length is asked for."""


class Stock:
    """The words that a host may pick: a bundled list, by its name, or one's own."""

    def __init__(self, words: str | Words) -> None:
        bundled = isinstance(words, str)
        self.words = playable(load_words(words) if isinstance(words, str) else words)
        self.name = str(words) if bundled else f"own {digest_of(self.words)}"
        self.language = game_language(self.words, list_language(self.name) if bundled else None)
        spelt = [word for word in self.words if letters_of(word).isalpha()]
        self._is_whole = not bundled or list_language(self.name).game is not None
        """Whether the list is a person's own, from which only slurs are held back."""
        if self._is_whole:
            fit = [word for word in spelt if word not in slurs()]
        else:
            fit = without_grim(fair(spelt, list_language(self.name)))
        self.words = folded(self.words, self.language)
        self._spelt = folded(spelt, self.language)
        self.fair = folded(fit, self.language)

    @cached_property
    def by_length(self) -> dict[int, list[str]]:
        """A length that has only names is there for a player who asks for it."""
        if self._is_whole:
            return by_length(self.fair)
        groups = by_length(self._spelt).items()
        found = {length: without_grim(fair(group, self.language)) for length, group in groups}
        found |= by_length(self.fair)
        return {length: group[:_COMMON_WORDS] for length, group in found.items() if group}

    def answers(self, length: int | str) -> list[str]:
        if isinstance(length, int) and length in self.by_length:
            return self.by_length[length]
        if not self.fair:
            raise InputError("The list has no word that can be an answer. Use another list.")
        if self._is_whole:
            return self.fair
        usual = [word for word in self.fair if len(word) >= _SHORTEST]
        return (usual or self.fair)[:_COMMON_WORDS]

    def fair_lives(self, length: int) -> int:
        games = simulate([word for word in self.words if len(word) == length], progress=False)
        return min(MAX_LIVES, int(dynamic_lives(games)["lives"][0]))


@dataclass(frozen=True)
class Terms:
    length: int | str = "any"
    lives: int | str = LIVES
    """A number, or "dynamic"."""
    cheat: bool = False

    @property
    def in_words(self) -> str:
        length = counted(self.length, "letter") if isinstance(self.length, int) else "any length"
        lives = counted(self.lives, "life", "lives") if isinstance(self.lives, int) else None
        host = "a host that cheats" if self.cheat else "an honest host"
        return f"{length}, {lives or 'dynamic lives'} and {host}"


class Session:
    def __init__(self, words: str | Words, terms: Terms, seed: int | None = None) -> None:
        self._dice = checks.dice(seed)
        self._shelf = Shelf(_written)
        self.switch(Stock(words), terms)

    @property
    def game(self) -> Game:
        return self.timeline.now

    def switch(self, stock: Stock, terms: Terms) -> None:
        """Go to the game on terms that the player chose. If there is none, nothing changes."""
        self._open(stock, terms)
        self._chosen = terms

    def _open(self, stock: Stock, terms: Terms) -> None:
        if terms.lives != "dynamic":
            checks.whole_number("lives", terms.lives, 1, MOST_LIVES)
        self.timeline: Timeline[Game] = self._shelf.open(
            (stock.name, terms.length, terms.lives, terms.cheat),
            lambda: self._new_game(stock, terms),
            lambda saved: _game(stock, terms, *saved),
        )
        self.stock = stock
        self.terms = terms

    def switch_words(self, stock: Stock) -> None:
        """Go to another list, on the terms that the player chose, or say why they differ."""
        terms = self._chosen
        if terms.length not in stock.by_length:
            terms = replace(terms, length="any")
        if stock.name.startswith("own "):  # It is uploaded again to go on with its last game.
            latest_first = (
                choice for choice in self._shelf.hours_idle() if choice[0] == stock.name
            )
            terms = next((Terms(*choice[1:]) for choice in latest_first), terms)  # type: ignore[arg-type]
        earlier = self.terms
        self._open(stock, terms)
        if terms != earlier:
            why = "that you chose" if terms == self._chosen else "for this list"
            notify(f"The settings are now those {why}: {terms.in_words}.")

    def guess(self, typed: str) -> None:
        """Each letter in turn."""
        language = self.stock.language
        for letter in "".join(language.spell(typed).split()):
            if letter in self.game.guessed:
                notify(f"{shout(letter)} was tried already. That costs nothing.")
            self.game.guess(language.check(letter))

    def new_game(self) -> None:
        game = self._new_game(self.stock, self.terms)
        if self.game.guessed:
            self.timeline.go_to(game)
        else:
            self.timeline.done[-1] = game

    def saved(self) -> dict[str, Any]:
        choice = [self.stock.name, self.terms.length, self.terms.lives, self.terms.cheat]
        return {"choice": choice, "games": self._shelf.saved()}

    def resume(self, saved: dict[str, Any], *, move_on: bool = True) -> None:
        """Go on from what `saved` gave. With `move_on`, a finished game gives way to a new one."""
        name, *terms = saved["choice"]
        name = name or self.stock.name
        if "games" in saved:
            self._shelf = Shelf(_written, saved["games"])
        elif saved["game"]:  # The form that holds only the game on show.
            self._shelf = Shelf(_written, shelf_of((name, *terms), [saved["game"]]))
        if name == self.stock.name:
            self.switch(self.stock, Terms(*terms))
        elif name.startswith("own "):
            notify("Your last game was on a list of your own. Upload it again to go on with it.")
            self.switch(self.stock, Terms("any", *terms[1:]))
        else:
            self.switch(Stock(name), Terms(*terms))
        if move_on and self.game.over:
            self.new_game()

    def _new_game(self, stock: Stock, terms: Terms) -> Game:
        answer = self._dice.choice(stock.answers(terms.length))
        lives = terms.lives if isinstance(terms.lives, int) else stock.fair_lives(len(answer))
        return _game(stock, terms, answer, lives)


def _game(stock: Stock, terms: Terms, answer: str, lives: int, guessed: str = "") -> Game:
    (answer,) = folded([answer], stock.language)  # A saved game may have its accents.
    guessed = "".join(dict.fromkeys("".join(folded([guessed], stock.language))))
    others = stock.by_length.get(len(answer), []) if terms.cheat else []
    return Game(answer, lives, guessed, others)


def _written(game: Game) -> list[object]:
    return [game.answer, game.lives, game.guessed]

"""For each kernel, a job that keeps it busy. Each entry makes the input and gives the call."""

import random
from collections.abc import Callable
from functools import partial

from analysis import hangman, load_words, wordle


def made_up(n: int, length: int, letters: int, first: int = 0xAC00) -> list[str]:
    dice, alphabet = random.Random(0), [chr(first + at) for at in range(letters)]
    return sorted({"".join(dice.choices(alphabet, k=length)) for _ in range(n)})


def _hangman(strategy: str, n: int, length: int, letters: int) -> Callable[[], object]:
    return partial(hangman.simulate, made_up(n, length, letters), strategy=strategy, progress=False)


def _on_itself(call: Callable[..., object], words: list[str]) -> Callable[[], object]:
    return partial(call, words, words, progress=False)


JOBS: dict[str, Callable[[], Callable[[], object]]] = {
    "advice": lambda: partial(wordle.suggest, words=made_up(2000, 2, 900), length=2, max_turns=20),
    "ranking": lambda: _on_itself(wordle.rank_guesses, made_up(60_000, 7, 26)),
    "green-only": lambda: partial(wordle.find_best_guess, made_up(200_000, 10, 26), progress=False),
    "entropy": lambda: _on_itself(wordle.simulate, made_up(6000, 2, 900)),
    "Wordle proof": lambda: _on_itself(wordle.solve_optimal, made_up(20_000, 5, 26)),
    "crib": lambda: _hangman("crib", 20_000, 6, 1000),
    "greedy": lambda: _hangman("greedy", 90_000, 2, 1000),
    "ngram": lambda: _hangman("ngram", 5000, 6, 300),
    "openers": lambda: partial(
        wordle.rank_openers,
        load_words("wordle-answers"),
        load_words("wordle-guesses"),
        progress=False,
    ),
    "duel": lambda: partial(hangman.equilibrium, made_up(3000, 4, 26), progress=False),
    "hangman proof": lambda: partial(
        hangman.simulate, load_words("de-nouns"), strategy="optimal", progress=False
    ),
}

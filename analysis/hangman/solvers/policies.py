"""The built-in strategies as functions, to wrap. By name, `simulate` runs them compiled."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from analysis.hangman.solvers.ngram import chances_on
from analysis.hangman.solvers.optimal import WIDTH, best_letter
from analysis.hangman.solvers.state import State

Policy = Callable[[State], str]


def alphabetical(state: State) -> str:
    """Return the first letter of the alphabet that is not yet guessed."""
    return state.letters[0]


def frequency(state: State) -> str:
    """Return the unguessed letter that the most known words contain, whatever the board."""
    return next(letter for letter in state.known.order if letter not in state.guessed)


def crib(state: State) -> str:
    """Return the letter that the crib of the known words gives."""
    letter = state.known.crib.next_letter(state.board, state.guessed)
    return letter or alphabetical(state)


def ngram(state: State) -> str:
    """Return the letter that is likeliest to hit, going by a model of letter contexts."""
    chances = chances_on(state.known.model, state.known.alphabet, state.board, state.guessed)
    return max(chances, key=chances.__getitem__)


def greedy(state: State) -> str:
    """Return the letter that the most candidates contain."""
    counts = Counter(chain.from_iterable(map(set, state.candidates)))
    return max(state.letters, key=counts.__getitem__) if counts else frequency(state)


def search(state: State, width: int | None = WIDTH) -> str:
    """Return the letter that wins the most words, trying `width` letters at each step."""
    words = state.candidates
    at_risk = len(words) > state.lives > 0
    return (at_risk and best_letter(words, state.known.alphabet, state.lives, width)) or greedy(
        state
    )


def optimal(state: State) -> str:
    """Return the letter that wins the most words, trying every letter at each step."""
    return search(state, None)

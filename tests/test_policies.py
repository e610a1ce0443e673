"""Strategies as functions, in both games."""

import itertools
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis import hangman, load_words, long_wordles, wordle
from analysis.plumbing.errors import InputError
from analysis.wordle.solvers.ranking import MEASURES
from tests.replays import mixed_lists, wrong_letters
from tests.support import word_lists

TRAP = ["jumpy", "bumpy", "dumpy"]


@given(word_lists((1, 4), "abcd", (1, 25)), st.booleans())
def test_a_wordle_policy_sees_each_position_once_and_as_it_is(words, hard):
    seen = []

    def last_candidate(state):
        seen.append(tuple(state.history))
        fit = [w for w in words if all(wordle.feedback(g, w) == c for g, c in state.history)]
        legal = [w for w in words if not (hard and wordle.hard_mode_violation(w, state.history))]
        assert (state.candidates, state.turns_left) == (fit, max(0, 6 - len(state.history)))
        assert sorted(state.guesses) == sorted(legal)
        for colours, after in state.split(fit[0]).items():
            assert after.candidates == [w for w in fit if wordle.feedback(fit[0], w) == colours]
        return state.candidates.pop().upper()

    def turns(answer, left):
        same = [
            w for w in left if wordle.feedback(left[-1], w) == wordle.feedback(left[-1], answer)
        ]
        return 1 if left[-1] == answer else 1 + turns(answer, same)

    played = wordle.simulate(words, words, by=last_candidate, hard=hard)
    assert played.turns.tolist() == [turns(word, words) for word in words]
    assert len(seen) == len(set(seen)) == len(words)


@given(word_lists((3, 3), "abcd", (4, 25)), st.sampled_from(list(MEASURES)), st.booleans())
def test_a_wrapped_wordle_policy_plays_like_its_name(words, by, hard):
    def wrapped(state):
        return getattr(wordle.policies, by)(state)

    named = wordle.simulate(words[1:], words, by=by, hard=hard)
    assert wordle.simulate(words[1:], words, by=wrapped, hard=hard).equals(named)
    tree = wordle.grow(wordle.start(words[1:], words, hard=hard), wrapped)
    assert (tree.total, tree.proven) == (named.turns.sum(), False)


def test_fixed_openers_may_waste_a_turn():
    def two_openers(state):
        return ["jibed", "fuzzy", state.candidates[0]][len(state.history)]

    assert wordle.simulate(TRAP, ["jibed", "fuzzy"], by=two_openers).turns.tolist() == [3, 3, 3]


def test_a_game_may_be_deeper_than_pythons_stack():
    words = [chr(0x4E00 + n) for n in range(1500)]
    assert wordle.simulate(words, words, by=lambda state: state.candidates[0]).turns.max() == 1500


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (lambda state: None, "played None.*must be a string.*candidates=.'jumpy'"),
        (lambda state: ["jumpy"], "must be a string"),
        (lambda state: "ab", "2 letters, but 5"),
        (lambda state: "qqqqq", "not among the guesses"),
        (lambda state: "fuzzy", "no progress.*history=..'fuzzy', '-G--G'"),
        (lambda state: "jibed" if state.history else "fuzzy", "Letter 2 must be U.*turns_left=5"),
        (lambda state: f"zuz{len(state.history)}y", "no progress.*turns_left=0"),
    ],
)
def test_a_bad_wordle_move_shows_the_position(policy, message):
    guesses = ["jibed", "fuzzy", *(f"zuz{n}y" for n in range(10))]
    with pytest.raises(ValueError, match=message):
        wordle.simulate(TRAP, guesses, by=policy, hard=True)


@given(mixed_lists, st.none() | mixed_lists)
def test_a_hangman_policy_sees_each_position_once_and_as_it_is(words, known):
    seen = []

    def backwards(state):
        seen.append((state.board, state.guessed))
        wrong = set(state.guessed) - set(state.board)
        fit = hangman.keep_board(known or words, state.board, "".join(wrong)).word.tolist()
        assert (state.candidates, state.lives) == (fit, max(0, 2 - len(wrong)))
        letter = "edcba"[len(state.guessed)]
        groups = {board: after.candidates for board, after in state.split(letter).items()}
        assert sorted(itertools.chain(*groups.values())) == sorted(fit)
        for board, group in groups.items():
            assert {hangman.reveal(word, state.guessed + letter) for word in group} == {board}
        state.candidates.clear()
        return letter.upper()

    played = hangman.simulate(words, strategy=backwards, known=known, lives=2)
    wrong = [wrong_letters(word, lambda game: "edcba"[len(game.guessed)]) for word in words]
    assert played.wrong.tolist() == wrong
    assert len(seen) == len(set(seen))


@pytest.mark.parametrize("name", ["alphabetical", "frequency", "crib", "ngram", "greedy"])
@given(mixed_lists, st.none() | mixed_lists, st.booleans())
def test_a_hangman_function_plays_like_its_name(name, words, known, length_known):
    options = {"known": known, "length_known": length_known or name in ("crib", "ngram")}
    played = hangman.simulate(words, strategy=getattr(hangman.policies, name), **options)
    assert played.equals(hangman.simulate(words, strategy=name, **options))


@pytest.mark.parametrize("name", ["search", "optimal"])
def test_the_searches_win_as_many_as_functions(name):
    words = [word for word in load_words("de-nouns").word if len(word) == 2]
    assert hangman.simulate(words, strategy=getattr(hangman.policies, name)).won.sum() == 45


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("a", "guessed already.*board='_a_', guessed='a', lives=6"),
        ("ab", "One letter of.*board='___'"),
        ("я", "One letter of"),
        (None, "played None"),
    ],
)
def test_a_bad_hangman_move_shows_the_position(move, message):
    with pytest.raises(ValueError, match=message):
        hangman.simulate(["bat", "cat"], strategy=lambda state: move)


@pytest.mark.lengthy
def test_in_a_notebook_a_refused_move_is_two_lines_and_not_a_traceback():
    cell = "wordle.simulate(['ab', 'ac'], ['zz'], by=lambda state: 'zz')"
    cell = f"from analysis import wordle; {cell}"
    script = f"import IPython; IPython.InteractiveShell().run_cell({cell!r})"
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    own_line, message = shown.strip().splitlines()
    assert own_line.endswith(cell)
    assert message.startswith("InputError: The policy played 'zz'")


MANY = [a + b + c for a, b, c in itertools.product("abcdefghij", repeat=3)]
HUGE = {
    "list": MANY,
    "text": "".join(MANY),
    "dict": dict.fromkeys(MANY, 1),
    "table": long_wordles(MANY).T,
}
MISTAKES = {
    "Wordle move": lambda huge: wordle.simulate(MANY, MANY, by=lambda state: huge),
    "Wordle split": lambda huge: wordle.start(MANY, MANY).split(huge),
    "Wordle turns": lambda huge: wordle.start(MANY, MANY, max_turns=huge),
    "Wordle policy": lambda huge: wordle.simulate(MANY, MANY, by=huge),
    "Wordle answer": lambda huge: wordle.grow(wordle.start(TRAP[:2], TRAP), "chance").play(huge),
    "hangman move": lambda huge: hangman.simulate(MANY, strategy=lambda state: huge),
    "hangman split": lambda huge: hangman.start(MANY, 3).split(huge),
    "hangman length": lambda huge: hangman.start(MANY, huge),
    "hangman policy": lambda huge: hangman.simulate(MANY, strategy=huge),
}


@pytest.mark.parametrize("kind", HUGE)
@pytest.mark.parametrize("mistake", MISTAKES)
def test_an_error_shows_only_the_start_of_a_huge_value(mistake, kind):
    with pytest.raises(InputError) as caught:
        MISTAKES[mistake](HUGE[kind])
    assert len(str(caught.value)) < 350
    assert "\n" not in str(caught.value)

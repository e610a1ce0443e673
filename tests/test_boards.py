"""Dordle, Quordle and Octordle."""

import random

import pytest

from analysis import load_words, widgets, wordle
from tools.harness.games import play_boards

ANSWERS = load_words("wordle-answers").word.tolist()


def rows(guesses, answer):
    return [(guess, wordle.feedback(guess, answer)) for guess in guesses.split()]


@pytest.mark.slow
def test_quordle_on_games_that_chose_no_constant():
    dice = random.Random(2)
    turns = [play_boards(dice.sample(ANSWERS, 4)) for _ in range(150)]
    assert sum(turns) / len(turns) <= 7.0
    assert sum(each > 9 for each in turns) < 0.01 * len(turns)


def test_a_known_answer_goes_first_and_solved_boards_drop_out():
    histories = [rows("slant crone", answer) for answer in ("fuzzy", "crony", "crone")]
    assert wordle.suggest_boards(histories).word[0] == "crony"
    histories[2] = rows("slant", "slant")
    assert wordle.suggest_boards(histories).word[0] == "crony"
    assert "crony" not in set(wordle.suggest_boards(histories, exclude=["crony"]).word)


def test_the_chance_is_that_of_solving_some_board():
    histories = [rows("zzz", "bat"), rows("zzz", "cat")]
    table = wordle.suggest_boards(histories, words=["bat", "cat", "dog", "hog"])
    assert table.chance.tolist() == pytest.approx([1 - 0.75**2] * 4)


@pytest.mark.parametrize(
    ("histories", "cause"),
    [
        ([], "number of `histories`"),
        ([rows("slant", "crony"), rows("crane", "crony")], "Board 2 has the guesses"),
        ([rows("slant", "slant")] * 2, "Every board is solved"),
        ([rows("slant", "crony"), [("slant", "GGGGY")]], "Board 2: Row 1"),
        ([("slant", "-----")], "list of pairs"),
    ],
)
def test_bad_boards_are_named(histories, cause):
    with pytest.raises(ValueError, match=cause):
        wordle.suggest_boards(histories)


def test_the_helper_takes_a_guess_once_for_every_board():
    helper = widgets.WordleHelper(boards=2)
    helper.enter("slant", "---G- -----")
    helper.enter("crony", "GGGGG ----G")
    helper.enter("fudge GG---")
    helper.wait()
    assert helper.histories == [rows("slant crony", "crony"), rows("slant crony fudge", "fuzzy")]
    assert "fuzzy" in set(helper.candidates.word)
    assert wordle.suggest_boards(helper.histories).word[0].upper() in helper.advice.html
    helper.boards.value = 1
    assert helper.history == []
    helper.boards.value = 2
    helper.enter("fuzzy", "ggggg")
    assert "Solved in 4 turns" in helper.advice.html
    with pytest.raises(ValueError, match="1, 2, 4 or 8"):
        widgets.WordleHelper(boards=3)

"""Hangman against a chooser who plays well, or cheats."""

from collections import defaultdict
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis import (
    hangman,
    load_words,
    make_wordles,
    widgets,
)
from tests.support import word_lists


def parts(words, letter):
    groups = defaultdict(list)
    for word in words:
        groups[hangman.reveal(word, letter)].append(word)
    return groups


def best_chance(chance, lives):
    @cache
    def won(words, lives):
        if not lives or len(words) == 1:
            return chance[words[0]] * bool(lives)
        splits = ((letter, parts(words, letter)) for letter in set("".join(words)))
        return max(
            sum(won(tuple(part), lives - (letter not in board)) for board, part in split.items())
            for letter, split in splits
            if len(split) > 1
        )

    return won(tuple(chance), lives)


@given(word_lists((1, 4), "abcdef", (1, 14)), st.integers(1, 3), st.integers(0, 9))
def test_the_bounds_meet_and_hold_by_brute_force(words, lives, seed):
    duel = hangman.equilibrium(words, lives=lives)
    assert 0 <= duel.high - duel.low <= 0.01
    chance = dict(zip(duel.chooser.word, duel.chooser.chance))
    assert sum(chance.values()) == pytest.approx(1)
    assert best_chance(chance, lives) == pytest.approx(duel.high)
    assert duel.guesser.won.min() == pytest.approx(duel.low)
    # A real mix of guessers can do no better against any chooser than the best reply does.
    for mix in np.random.default_rng(seed).dirichlet([0.5] * len(words), 3):
        chances = dict(zip(duel.guesser.word, mix))
        assert duel.guesser.won @ mix <= best_chance(chances, lives) + 1e-9


def test_rhymes_are_won_one_life_at_a_time():
    duel = hangman.equilibrium([first + "at" for first in "bcfhmpr"] + ["dog"], lives=3)
    assert duel.low <= 3 / 7 <= duel.high + 1e-9 <= duel.low + 0.01


def test_hyphens_show_from_the_start():
    assert hangman.equilibrium(["a-b", "cd-"], lives=1).low == pytest.approx(1)


def test_the_bounds_hold_when_the_rounds_run_out():
    words = make_wordles(load_words("de-nouns"), 2)
    rough, close = hangman.equilibrium(words, rounds=3), hangman.equilibrium(words)
    assert rough.low < close.low <= close.high < rough.high
    assert close.high - close.low <= 0.01


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (["ab", "abc"], {}, "mixes lengths"),
        (["ab"], {"lives": 0}, "lives"),
        (["ab"], {"gap": "1"}, "gap"),
    ],
)
def test_bad_input_is_named(words, options, cause):
    with pytest.raises(ValueError, match=cause):
        hangman.equilibrium(words, **options)


@given(word_lists((2, 4), "abcde", (1, 20)), st.permutations("abcdefg"), st.integers(1, 4))
def test_a_cheat_never_contradicts_the_board_and_never_lets_a_win_go(words, letters, lives):
    game, seen = hangman.Game(words[0], lives, cheat_with=words), {}
    for letter in letters:
        if not game.over:
            left = hangman.keep_board(words, game.board, game.wrong).word
            fatal = len(game.wrong) + 1 == lives and any(letter not in word for word in left)
            game.guess(letter)
            seen[game.guessed] = game.board
            assert not fatal or (game.over and not game.won)
    assert game.answer in words
    assert all(hangman.reveal(game.answer, guessed) == board for guessed, board in seen.items())


def test_the_widget_cheats_only_when_asked():
    rhymes = [first + "at" for first in "bcfhmpr"]
    for seed in range(4):
        widget = widgets.HangmanGame(rhymes, seed=seed, cheat=True)
        for letter in "bcfhmp":
            widget.game.guess(letter)
        assert (widget.game.answer, widget.game.wrong) == ("rat", "bcfhmp")
    honest = widgets.HangmanGame(rhymes, seed=0).game
    assert honest.guess(honest.answer[0])


def test_words_that_differ_by_a_final_form_are_one_in_a_duel():
    duel = hangman.equilibrium(["λογος", "λογοσ", "λογοι"], lives=1)
    assert duel.low == pytest.approx(0.5, abs=0.01)


def test_too_many_words_are_refused_in_a_plain_sentence():
    with pytest.raises(ValueError, match=r"^`words` has [\d,]+ words, and the limit is [\d,]+\. "):
        hangman.equilibrium(make_wordles(load_words("en-large"), 8))

"""`wordle.difficulty`, against a person who is played one game at a time."""

import random
import subprocess
import sys
from functools import cache

import pytest

from analysis import LANGUAGES, widgets, wordle
from analysis.wordle.solvers.people import Crowd, Habits
from tests.panels import text
from tests.support import shared
from tools.harness.players import CHOSEN_ON, real_days


@pytest.mark.lengthy
@pytest.mark.parametrize("answer", ["train", "catch", "mummy"])
def test_it_is_what_a_plain_person_takes(answer):
    habits, dice = Habits(), random.Random(0)
    crowd = Crowd(LANGUAGES["en"], 5, habits)
    weight = dict(zip(crowd.words, crowd.weights))

    @cache
    def fitting(guess):
        return set(wordle.keep_feedback(crowd.words, guess, wordle.feedback(guess, answer)).word)

    def play():
        left = crowd.words
        for turn in range(1, 7):
            guess = dice.choices([*left, None], [*map(weight.get, left), habits.blank])[0]
            if (guess := guess or dice.choices(crowd.words, crowd.weights)[0]) == answer:
                return turn
            left = sorted(fitting(guess).intersection(left))
        return 7

    games = [play() for _ in range(500)]
    posted = [turns for turns in games if turns < 7 or dice.random() < habits.posted]
    turns, fails = wordle.difficulty([answer]).iloc[0, 1:]
    assert turns == pytest.approx(sum(posted) / len(posted), abs=0.15)
    assert fails == pytest.approx(posted.count(7) / len(posted), abs=0.04)


@pytest.mark.lengthy
def test_a_words_figures_depend_on_nothing_else():
    table = wordle.difficulty(["Parer", "train", "parer", "zzxzz"])
    assert table.word.tolist() == ["parer", "train", "parer", "zzxzz"]
    assert table.turns[1] < table.turns[0] == table.turns[2] < table.turns[3] <= 7
    script = "from analysis import wordle; print(wordle.difficulty(['parer']).turns[0])"
    assert float(subprocess.check_output([sys.executable, "-c", script])) == table.turns[0]
    assert list(wordle.difficulty([]).columns) == ["word", "turns", "fails"]


def test_other_languages_and_lengths_work_and_say_that_they_are_unchecked():
    with pytest.warns(UserWarning, match="only on English"):
        table = wordle.difficulty(["актёр", "актер", "кот"], language="ru")
    assert table.turns[0] == table.turns[1]
    assert table.turns.between(3, 7).all()
    with pytest.raises(ValueError, match="English alphabet"):
        wordle.difficulty(["книга"])


def test_days_that_chose_no_constant():
    days = real_days(shared("data/players-en-turns.csv"))[CHOSEN_ON:].reset_index()
    model = wordle.difficulty(days.word).turns
    assert model.corr(days.turns) >= 0.78
    assert (model - days.turns).abs().mean() <= 0.22


def test_a_review_says_what_people_would_take():
    people = wordle.difficulty(["brick"]).turns[0]
    assert wordle.review("adieu brick", "brick").people.tolist() == [round(people, 2)] * 2
    widget = widgets.WordleReview(guesses="adieu brick", share="brick")
    assert f"You took 2 turns on BRICK. People would take about {people:.1f}" in text(widget)
    assert wordle.review("bat cat", "cat", words=["bat", "cat"]).people.isna().all()


def test_a_plural_comes_to_mind_less_readily_by_the_fitted_factor():
    crowds = [Crowd(LANGUAGES["en"], 3, habits) for habits in (Habits(), Habits(plural=1.0))]
    usual, unbiased = (dict(zip(crowd.words, crowd.weights)) for crowd in crowds)
    ratio = {word: usual[word] / unbiased[word] for word in ("ads", "cat")}
    assert ratio["ads"] / ratio["cat"] == pytest.approx(Habits().plural)
    assert Habits().plural < 0.5

"""The widgets that play Nonsurdle and Wordle, and that invent words."""

import re
from datetime import date, timedelta

import pandas as pd
import pytest

import analysis
from analysis import load_words, nonsurdle, widgets
from analysis.widgets import play
from tests.panels import page, shown, text

pytestmark = pytest.mark.usefixtures("home")


def test_the_answer_is_not_in_the_page_until_the_end():
    widget, answer = (
        widgets.NonsurdleGame(day="2026-03-29"),
        nonsurdle.daily_puzzle("2026-03-29").answer,
    )
    widget.act("enter", ["crane"])
    assert "not in the word list" in text(widget)
    widget.relaxed.value = True
    widget.act("hint")
    for letter in "qwxzjv":
        assert answer not in text(widget).lower() + page(widget).lower()
        widget.act("enter", [letter * 5])
    assert f"The word was {answer.upper()}" in text(widget)


def test_the_game_keeps_to_past_days_and_known_languages():
    widget = widgets.NonsurdleGame()
    widget.day.value = pd.Timestamp("2200-01-01").date()
    assert "Pick a day" in text(widget.message)
    widget.source.menu.value = "de"
    assert (widget.game.title, widget.game.language.code) == ("Wordle practice", "de")


def test_hard_mode_is_fixed_once_the_game_starts():
    widget = widgets.WordleGame(words=["crane", "crate", "moist"], seed=1)
    widget.hard.value = True
    widget.act("play", "crate" if widget.game.answer != "crate" else "crane")
    widget.hard.value = False
    assert widget.game.hard
    assert widget.hard.value


def test_the_inventor_follows_its_settings():
    widget = widgets.WordInventor("ru")
    widget.length.value, widget.prefix.value = 7, "За"
    first = widget.invented
    assert {(len(word), word[:2]) for word in first} == {(7, "за")}
    assert not set(first) & set(analysis.load_words("ru").word)
    widget.act("more")
    assert widget.invented != first


def test_a_game_refuses_a_repeat_and_keeps_each_languages_game():
    widget = widgets.WordleGame(seed=1)
    for _ in range(2):
        widget.act("play", "fuzzy")
    assert "already" in text(widget.message)
    widget.source.menu.value = "de"
    widget.source.menu.value = "en"
    assert widget.game.guesses == ["fuzzy"]


def test_the_controls_name_the_game_in_play():
    widget = widgets.NonsurdleGame(day="2026-01-01")
    widget.day.value = date.today() + timedelta(1)
    assert widget.day.value == date(2026, 1, 1)
    widget.source.menu.value = "ru"
    assert widget.game.language.code == "ru"


def test_settings_belong_to_their_game():
    widget, stale = widgets.NonsurdleGame(day="2026-01-01"), widgets.NonsurdleGame(day="2026-01-01")
    widget.relaxed.value = True
    stale.hard.value = True
    assert (stale.game.hard, stale.game.relaxed) == (True, True)
    stale.day.value = date(2026, 1, 2)
    assert (stale.game.hard, stale.hard.value) == (False, False)


def test_today_is_today_after_midnight(monkeypatch):
    widget, tomorrow = widgets.NonsurdleGame(), date.today() + timedelta(1)
    monkeypatch.setattr(play, "date", type("date", (date,), {"today": lambda: tomorrow}))
    widget.act("wake")
    assert widget.game.answer == nonsurdle.daily_puzzle(tomorrow).answer


@pytest.mark.lengthy
def test_the_inventor_shows_only_what_it_counts_and_no_real_word():
    widget = widgets.WordInventor()
    assert not set(widget.invented) & set(load_words("wordle-guesses").word)
    widget.length.value, widget.prefix.value = 7, "spic"
    assert "can make 0 new words" in text(widget)
    widget.prefix.value = "bl"
    widget.source.menu.value = "ru"
    assert (widget.invented, widget.result.html) == ([], "")
    widget.prefix.value, widget.source.menu.value, widget.order.value = "", "de", 3
    assert not set(widget.invented) & set(load_words("de").word)


def test_a_persons_own_list_is_played_whole():
    words = ["paris", "texas", "china", "river"]
    assert {widgets.WordleGame(words=words, seed=x).game.answer for x in range(20)} == set(words)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"mode": "daily", "day": "2026-01-01", "words": ["crane"]}, "no daily puzzle .* seed="),
        ({"mode": "daily", "language": "de"}, "no daily puzzle .* seed="),
        ({"mode": "daily", "seed": 1}, "seed is not used"),
        ({"day": "2026-01-01"}, "has no day"),
    ],
)
def test_an_argument_that_the_game_cannot_use_is_named(arguments, said):
    widget = widgets.WordleGame(**arguments)
    widget.act("wake")
    assert re.search(said, text(widget.message))


def test_a_language_without_nonsurdle_does_not_change_the_game_for_good():
    widget = widgets.NonsurdleGame()
    for code, mode, said in ("de", "wordle", "no daily puzzle"), ("en", "daily", "that again"):
        widget.source.menu.value = code
        assert (widget.mode.value, said in text(widget.message)) == (mode, True)


def test_a_rerun_keeps_the_language_and_says_if_it_changes_the_game():
    widget = shown(widgets.NonsurdleGame)
    widget.source.menu.value = "ru"
    widget.mode.value = "wordle"
    widget = shown(widgets.NonsurdleGame)
    assert (widget.source.menu.value, widget.mode.value) == ("ru", "daily")
    assert "Wordle practice was not in progress" in text(widget.message)


def test_the_count_of_words_agrees_with_the_hints():
    widget = widgets.WordleGame(words=["bat", "cat", "hat"], seed=1)
    assert "fit the colours: 3" in text(widget)
    widget.act("hint")
    assert "fit the colours and hints: 1" in text(widget)


def test_a_message_says_when_another_game_has_other_rules():
    widget = widgets.WordleGame(seed=1)
    widget.hard.value = True
    widget.mode.value = "daily"
    assert (widget.hard.value, "its own Hard mode" in text(widget.message)) == (False, True)


def test_a_message_says_when_the_previous_game_has_other_rules():
    widget = widgets.WordleGame(seed=1)
    widget.act("enter", ["fuzzy"])
    widget.act("again")
    widget.hard.value = True
    widget.act("back")
    assert (widget.hard.value, "its own Hard mode" in text(widget.message)) == (False, True)

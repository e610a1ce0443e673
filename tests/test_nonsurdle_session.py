"""A person's Nonsurdle and practice games: which is in play, and going on from a saved one."""

import json
from datetime import date, timedelta

import pytest

from analysis import nonsurdle
from analysis.nonsurdle.puzzle import FIRST_DAY
from analysis.nonsurdle.session import Choice, Session
from analysis.plumbing.notices import collected
from analysis.wordle.playing.lexicon import Lexicon

pytestmark = pytest.mark.usefixtures("home")

TODAY = date(2026, 1, 10)
TOMORROW = TODAY + timedelta(1)


def session_of(mode, today=TODAY, language="en"):
    return Session(Choice(mode, Lexicon(language), today), today, seed=1)


def guess_wrongly(session):
    game = session.game
    session.guess(next(word for word in game.words if word not in (game.answer, *game.guesses)))


def resumed(session, today=TODAY, **options):
    other = session_of("daily", today)
    other.resume(json.loads(json.dumps(session.saved())), **options)
    return other


@pytest.mark.parametrize("mode", ["daily", "practice", "wordle"])
@pytest.mark.parametrize(("hard", "relaxed"), [(True, False), (False, True)])
def test_a_game_in_progress_is_resumed_whole(mode, hard, relaxed):
    session = session_of(mode)
    session.set_hard(hard)
    session.set_relaxed(relaxed)
    guess_wrongly(session)
    session.hint()
    other = resumed(session)
    assert (other.choice.mode, other.game.hard, other.game.relaxed) == (mode, hard, relaxed)
    assert other.game.share() == session.game.share()
    assert (other.game.answer, other.game.hints) == (session.game.answer, session.game.hints)


def test_hard_mode_cannot_change_after_a_guess():
    session = session_of("practice")
    guess_wrongly(session)
    session.set_hard(True)
    assert not session.game.hard


def test_a_new_game_has_the_same_settings_and_keeps_a_started_one():
    session = session_of("wordle")
    session.set_hard(True)
    session.set_relaxed(True)
    session.new_game()
    assert len(session.timeline.done) == 1
    guess_wrongly(session)
    session.new_game()
    assert (session.game.hard, session.game.relaxed) == (True, True)
    assert [len(game.guesses) for game in session.timeline.done] == [1, 0]


def test_a_new_game_after_the_daily_one_is_its_practice_and_loses_nothing():
    session = session_of("practice")
    guess_wrongly(session)
    session.switch(Choice("daily", Lexicon("en"), TODAY))
    session.new_game()
    assert (session.choice.mode, len(session.game.guesses)) == ("practice", 1)


@pytest.mark.parametrize(("move", "day"), [("", TOMORROW), ("miss", TODAY), ("win", TOMORROW)])
def test_only_a_game_in_progress_outlasts_its_day(move, day):
    session = session_of("daily")
    if move == "miss":
        guess_wrongly(session)
    if move == "win":
        session.guess(session.game.answer)
    assert resumed(session).choice.day == TODAY
    assert resumed(session, TOMORROW).choice.day == day
    assert resumed(session, TOMORROW, move_on=False).choice.day == TODAY
    session.follow(TOMORROW)
    assert session.game.answer == nonsurdle.daily_puzzle(day).answer


def test_an_earlier_day_that_was_chosen_stays_at_midnight():
    session = session_of("daily")
    session.switch(Choice("daily", Lexicon("en"), date(2026, 1, 1)))
    session.follow(TOMORROW)
    assert session.choice.day == date(2026, 1, 1)


def test_a_finished_practice_game_is_not_resumed():
    session = session_of("wordle")
    session.guess(session.game.answer)
    other = session_of("wordle")
    other.resume(session.saved())
    assert not other.game.guesses


def test_a_game_in_another_language_is_resumed_in_that_language():
    session = session_of("practice", language="ru")
    guess_wrongly(session)
    assert resumed(session).game.guesses == session.game.guesses


def test_tomorrows_puzzle_is_refused_and_nothing_changes():
    session = session_of("daily")
    with pytest.raises(ValueError, match="to today"):
        session.switch(Choice("daily", Lexicon("en"), TOMORROW))
    assert session.choice.day == TODAY


def test_a_language_without_nonsurdle_gets_ordinary_wordle_and_is_told():
    with collected() as notices:
        session = session_of("daily", language="de")
    assert (session.choice.mode, len(notices)) == ("wordle", 1)


def test_moves_made_elsewhere_in_the_daily_game_are_taken_up():
    first = session_of("daily")
    second = session_of("daily")
    assert not second.catch_up()
    guess_wrongly(first)
    assert second.catch_up()
    assert second.game.guesses == first.game.guesses


def test_a_seed_fixes_the_first_answer_and_a_saved_answer_can_always_be_guessed():
    assert session_of("wordle").game.answer == session_of("wordle").game.answer
    saved = session_of("wordle").saved()
    saved = {**saved, "game": {"answer": "qqqqq", "guesses": ["slate"], "hints": []}}
    saved["game"] |= {"hard": False, "relaxed": False}
    del saved["games"]
    session = session_of("daily")
    session.resume(saved)
    session.guess("qqqqq")
    assert session.game.won


def test_a_practice_wordle_goes_on_the_next_day():
    session = session_of("wordle")
    guess_wrongly(session)
    later = session_of("wordle", TOMORROW)
    later.resume(session.saved())
    assert later.game.guesses == session.game.guesses


def test_the_first_days_puzzle_can_be_played():
    assert session_of("daily", FIRST_DAY).choice.day == FIRST_DAY


@pytest.mark.parametrize(("mode", "is_bundled"), [("wordle", True), ("practice", False)])
def test_only_a_real_word_is_compared_with_what_people_take(mode, is_bundled):
    session = session_of(mode)
    session.guess(session.game.answer)
    assert session.as_played().bundled == is_bundled

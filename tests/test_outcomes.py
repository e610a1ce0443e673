"""Won, lost and unfinished, as the review, the journal and the helper tell them apart."""

import json
from datetime import date, timedelta

import pytest

from analysis import widgets, wordle
from analysis.wordle.playing.journal_file import FILE
from tests.panels import text

pytestmark = pytest.mark.usefixtures("home")

SIX_MISSES = "crane light might sight fight tight"


def reviewed(guesses, share):
    widget = widgets.WordleReview(guesses=guesses, share=share)
    widget.wait()
    return widget


def test_an_unfinished_review_offers_the_answer_and_cannot_be_kept(journal):
    widget = reviewed("adieu storm grill", "brick")
    assert "unfinished" in text(widget)
    assert "lost" not in text(widget)
    assert "Add to journal" not in text(widget)
    widget.act("journal")
    assert journal.games.empty
    widget.act("finish", "brick")
    widget.wait()
    assert "You took 4 turns on BRICK" in text(widget)
    widget.act("journal")
    assert journal.games[["turns", "outcome"]].values.tolist() == [[4, "won"]]


def test_a_word_found_after_the_sixth_turn_is_a_loss(journal):
    widget = reviewed(f"{SIX_MISSES} night wight", "wight")
    assert "You lost on WIGHT: you found it in 8 guesses" in text(widget)
    widget.act("journal")
    assert journal.games[["won", "outcome"]].values.tolist() == [[False, "lost"]]
    assert "X/6" in text(widgets.WordleJournal())


def test_the_helpers_seventh_row_is_no_win(journal):
    rows = [(guess, wordle.feedback(guess, "wight")) for guess in f"{SIX_MISSES} wight".split()]
    session = wordle.Session(history=rows)
    assert session.position.ending.startswith("Out of turns: the game is lost. It took 7")
    journal.keep([session.to_record()])
    assert journal.games.outcome.tolist() == ["lost"]


def test_another_game_may_allow_any_number_of_turns(journal):
    grids = {"7/8": [*["-Y---"] * 6, "GGGGG"], "X/4": ["-Y---"] * 4}
    for at, (score, rows) in enumerate(grids.items()):
        journal.add_shares(wordle.share_text(f"Foodle {at} {score}", rows))
    assert journal.games.outcome.tolist() == ["won", "lost"]
    widget = reviewed(f"{SIX_MISSES} wight", wordle.share_text("Foodle 9 7/8", _wight_rows()))
    assert "You took 7 turns" in text(widget)


def _wight_rows():
    return [wordle.feedback(guess, "wight") for guess in f"{SIX_MISSES} wight".split()]


def test_an_unfinished_game_in_the_journal_is_no_loss_and_can_be_finished(journal):
    with pytest.warns(UserWarning, match="unfinished"):
        journal.add("adieu storm grill", "brick", day="2026-01-31")
    assert "unfinished" in text(widgets.WordleJournal().table)
    assert journal.add("adieu storm grill brick", "brick", day="2026-01-31")
    with pytest.warns(UserWarning, match="unfinished"):
        assert not journal.add("adieu storm", "brick", day="2026-01-31")
    assert journal.games[["turns", "outcome"]].values.tolist() == [[4, "won"]]


def test_a_journal_with_unfinished_and_overlong_games_opens_whole(journal):
    game = {
        "day": None,
        "language": "en",
        "title": "",
        "answer": None,
        "guesses": [],
        "hard": False,
    }
    games = {
        "short": {**game, "colours": ["-Y---"] * 3},
        "long": {**game, "colours": [*["-Y---"] * 7, "GGGGG"]},
    }
    FILE.path.parent.mkdir()
    FILE.path.write_text(json.dumps({"version": 1, "games": games}))
    assert journal.games[["turns", "outcome"]].values.tolist() == [[3, "unfinished"], [8, "lost"]]


def test_a_review_shows_its_day_and_fills_in_the_game_with_its_colours(journal):
    journal.add_shares(wordle.share_text("Wordle 900 2/6", ["--G-G", "GGGGG"]))
    widget = reviewed("slate crane", "crane")
    assert widget.day.value == date(2023, 12, 6)
    widget.act("journal")
    assert journal.games[["day", "guesses"]].values.tolist() == [[date(2023, 12, 6), "slate crane"]]

    widget = reviewed("adieu crane", "crane")
    assert widget.day.value == date.today()
    widget.day.value = date.today() + timedelta(9)
    widget.act("journal")
    assert "in the future" in text(widget.message)
    widget.day.value = date(2024, 1, 1)
    widget.act("journal")
    assert journal.games.day.tolist() == [date(2023, 12, 6), date(2024, 1, 1)]


def test_the_helpers_last_turn_waits_for_its_colours():
    misses = [(guess, wordle.feedback(guess, "wight")) for guess in SIX_MISSES.split()[:5]]
    helper = widgets.WordleHelper(history=misses)
    helper.act("enter", ["tight", ""])
    helper.act("colour", "5 0")
    helper.session.resume(json.loads(json.dumps(helper.session.saved())))
    assert not helper.session.grid.over
    assert "What colours did TIGHT get?" in text(helper)
    assert "WIGHT" not in text(helper)
    for _ in range(2):
        helper.act("colour", "5 0")
    helper.act("confirm")
    assert "the game is lost" in text(helper)


def test_a_struck_word_is_never_a_reviews_best_guess():
    session = wordle.Session(history=[("salsa", "-GGGG")])
    session.strike("balsa")
    session.enter("palsa ggggg")
    last = session.position.as_played().turns.iloc[-1]
    assert (last.best, last.lost, last.before) == ("palsa", 0, 1)

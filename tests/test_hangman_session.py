"""A person's hangman games: which word is set, and going on from a saved game."""

import pytest

from analysis import widgets
from analysis.hangman.playing.session import Session, Stock, Terms
from tests.panels import text


def test_the_game_and_the_solver_read_accents_alike():
    session = Session("fr", Terms())
    session.resume({"choice": ["fr", "any", 6, False], "game": ["considérer", 6, ""]})
    session.guess("e")
    assert session.game.board == "______e_e_"
    solver = widgets.HangmanSolver("fr", board=session.game.board)
    assert "considerer" in solver.candidates.word.tolist()
    assert "É counts as E" in text(solver)


@pytest.mark.parametrize(
    ("name", "grim"),
    [("de-nouns", "wehrmacht holocaust"), ("en", "suicide genocide"), ("ru-nouns", "виселица")],
)
def test_no_atrocity_is_set_beside_the_gallows(name, grim):
    stock = Stock(name)
    for word in grim.split():
        assert word in stock.words
        assert word not in stock.answers("any") + stock.answers(len(word))

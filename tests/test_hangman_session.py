"""A person's hangman games: which word is set, and going on from a saved game."""

import json

import pytest

from analysis import widgets
from analysis.hangman.playing.session import Session, Stock, Terms
from analysis.plumbing.notices import collected
from tests.panels import text

RHYMES = ["batch", "catch", "hatch", "latch"]


def resumed(session, words=RHYMES, **options):
    other = Session(words, Terms())
    other.resume(json.loads(json.dumps(session.saved())), **options)
    return other


def test_a_game_in_progress_is_resumed_with_its_terms():
    session = Session(RHYMES, Terms(5, 3, cheat=True), seed=0)
    session.guess("Z a")
    other = resumed(session)
    assert (other.terms, other.game.answer) == (session.terms, session.game.answer)
    assert (other.game.board, other.game.wrong, other.game.lives) == ("_a___", "z", 3)


def test_a_finished_game_gives_way_to_a_new_one_and_is_one_step_back():
    session = Session(RHYMES, Terms(lives=1))
    session.guess("z")
    other = resumed(session)
    assert (other.game.guessed, other.timeline.done[0].guessed) == ("", "z")
    assert resumed(session, move_on=False).game.over


def test_a_new_game_keeps_the_old_one_only_if_it_was_started():
    session = Session(RHYMES, Terms())
    session.new_game()
    assert len(session.timeline.done) == 1
    session.guess("a")
    session.new_game()
    assert [game.guessed for game in session.timeline.done] == ["a", ""]


def test_each_choice_of_terms_keeps_its_own_game():
    session = Session(RHYMES, Terms())
    session.guess("a")
    for terms in Terms(lives=2), Terms(5), Terms(cheat=True):
        session.switch(session.stock, terms)
        assert not session.game.guessed
    session.switch(session.stock, Terms())
    assert session.game.guessed == "a"


def test_a_repeated_letter_costs_nothing_and_says_so():
    session = Session(RHYMES, Terms())
    with collected() as notices:
        session.guess("zz")
    assert (session.game.wrong, len(notices)) == ("z", 1)


def test_the_answer_has_the_length_asked_for_and_otherwise_is_not_short():
    stock = Stock("en")
    assert (set(map(len, stock.answers(2))), min(map(len, stock.answers("any")))) == ({2}, 4)
    assert Stock(["ox"]).answers("any") == ["ox"]


def test_only_a_cheating_host_changes_its_word():
    for cheat in False, True:
        session = Session(RHYMES, Terms(cheat=cheat))
        session.guess("atch")
        session.guess(next((x for x in "bl" if x in session.game.answer), ""))
        assert session.game.won != cheat


def test_dynamic_lives_let_the_guesser_win_half_the_words():
    assert Session(["bill", "fill", "hill", "kill"], Terms(lives="dynamic")).game.lives == 2


@pytest.mark.parametrize("lives", [0, 99])
def test_impossible_lives_change_nothing(lives):
    session = Session(RHYMES, Terms())
    with pytest.raises(ValueError, match="lives"):
        session.switch(session.stock, Terms(lives=lives))
    assert session.terms == Terms()


def test_a_game_on_an_uploaded_list_waits_for_that_list():
    session = Session(RHYMES, Terms(5, 3))
    session.guess("a")
    with collected() as notices:
        other = resumed(session, ["horse", "zebra"])
    assert "Upload it again" in notices[0].for_players
    assert (other.terms, other.game.guessed) == (Terms("any", 3), "")
    other.switch_words(Stock(RHYMES))
    assert (other.terms, other.game.guessed) == (Terms(5, 3), "a")


def test_a_length_that_the_next_list_lacks_becomes_any():
    session = Session(RHYMES, Terms(5))
    session.switch_words(Stock(["rabbit"]))
    assert (session.terms.length, session.game.answer) == ("any", "rabbit")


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


def test_several_guessed_letters_survive_a_save_and_a_bundled_list_needs_no_upload():
    session = Session("en", Terms())
    session.guess("qj")
    with collected() as notices:
        other = resumed(session)
    assert (other.stock.name, other.game.guessed, notices) == ("en", "qj", [])

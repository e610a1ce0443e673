"""What a `wordle.Session` reads and keeps: saves of one game, and the journal."""

import json

import pytest

from analysis import wordle
from analysis.wordle import Session
from tests.support import ROOT

RELEASED = json.loads((ROOT / "tests/widgets_at_27be171.json").read_bytes())
ENGLISH, RUSSIAN, FOUR_BOARDS, OWN_LIST = (
    kept["state"] for kept in RELEASED["games"].values() if "rows" in kept["state"]
)
OWN_WORDS = ["bat", "cat", "hat"]


@pytest.mark.parametrize("saved", [ENGLISH, RUSSIAN])
def test_a_save_of_one_game_resumes_and_undoes_row_by_row(saved):
    session = Session("de")
    session.resume(saved)
    rows = [tuple(row) for row in saved["rows"]]
    assert session.lexicon.code == saved["language"]
    for played in 2, 1, 0:
        assert session.history == rows[:played]
        assert session.position.struck == saved["struck"]
        session.undo()


def test_a_save_of_one_game_forgets_the_colours_of_a_solved_board():
    later = [["crony", "-" * 20], ["fudge", "-" * 20]]
    session = Session()
    session.resume({**FOUR_BOARDS, "rows": FOUR_BOARDS["rows"] + later})
    assert [len(rows) for rows in session.histories] == [4, 4, 2, 4]
    session.turn(1, 10)
    assert session.problem.startswith("Board 3: what colours did CRONY get?")


def test_a_save_of_one_game_on_an_own_list_takes_the_list_or_asks_for_it():
    session = Session(words=OWN_WORDS)
    session.resume(OWN_LIST)
    assert sorted(session.candidates.word) == ["cat", "hat"]
    session = Session()
    with pytest.warns(UserWarning, match="Upload it again"):
        session.resume(OWN_LIST)
    session.switch_words("en", OWN_WORDS)
    assert sorted(session.candidates.word) == ["cat", "hat"]
    assert session.saved()["own"] == session.lexicon.digest


def test_a_finished_game_goes_into_the_journal_once(journal):
    session = Session("ru", history=[("норка", "GGGGG")], hard=True)
    assert journal.keep([session.to_record()])
    assert not journal.keep([session.to_record()])
    assert journal.games[["language", "answer", "hard"]].values.tolist() == [["ru", "норка", True]]


def test_the_journals_answers_count_as_used_in_their_own_language(journal):
    journal.add(["grade"], "grade", day="2024-01-01")
    session = Session(past=["frame"])
    session.count_journal()
    assert session.used == ["frame", "grade"]
    session.switch_words("ru")
    assert session.used == ["frame"]


def test_a_saved_game_in_an_unknown_language_changes_nothing():
    session = wordle.Session(history=[("crane", "-----")])
    with pytest.raises(ValueError, match="language"):
        session.resume(session.saved() | {"language": "xx"})
    assert session.history == [("crane", "-----")]


def test_a_save_with_a_palette_for_each_language_names_the_others():
    saved = Session(history=[("crane", "-----")]).saved()
    session = Session()
    with pytest.warns(UserWarning, match="You had «5 букв» for Russian: choose"):
        session.resume(saved | {"palettes": {"ru": "5bukv", "de": "standard"}})
    assert (session.palette, session.history) == ("standard", [("crane", "-----")])


def test_a_save_with_one_fold_keeps_it_for_each_of_its_games():
    earlier = Session("ru", fold=False)
    earlier.enter("тётка -GGGG")
    earlier.switch_words("en")
    saved = earlier.saved() | {"fold": False}
    del saved["unfolded"]
    session = Session()
    session.resume(saved)
    session.switch_words("ru")
    assert "щётка" in set(session.candidates.word)

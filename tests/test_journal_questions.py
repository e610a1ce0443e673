"""What a widget asks before a game clashes with one in the journal, and what each answer does."""

from datetime import date, timedelta

import pytest

from analysis import widgets
from analysis.wordle.playing.chat.headers import latest_number
from analysis.wordle.playing.journal_file import FILE
from tests.chat_samples import WIN
from tests.panels import review_and_add, text

TODAY = date.today()
YESTERDAY = TODAY - timedelta(1)


def add_from_the_helper():
    widget = widgets.WordleHelper(history=[("slant", "--GG-"), ("crane", "GGGGG")])
    widget.act("journal")
    return widget


def add_from_a_share():
    widget = widgets.WordleJournal()
    widget.box.area.value = f"Wordle {latest_number() - 1} 2/6{WIN}"
    widget.act("add")
    return widget


@pytest.mark.parametrize(
    "add", [lambda: review_and_add("slant crane", "crane"), add_from_the_helper, add_from_a_share]
)
@pytest.mark.parametrize(
    ("answer", "turns"), [("replace_game", [2]), ("keep_both", [3, 2]), ("keep_earlier", [3])]
)
def test_a_widget_asks_before_a_day_has_two_games(journal, add, answer, turns):
    journal.add("adieu slanr crane", "crane")
    widget = add()
    assert f"another game for {date.today()}. Replace it?" in text(widget.message)
    assert journal.games.turns.tolist() == [3]
    widget.act(answer)
    assert journal.games.turns.tolist() == turns
    assert ("Added" in text(widget.message)) == (answer != "keep_earlier")


def test_the_question_goes_when_the_day_changes(journal):
    journal.add("adieu crane", "crane")
    widget = review_and_add("slant moist", "moist")
    widget.day.value = YESTERDAY
    assert "Replace" not in text(widget.message)
    widget.act("replace_game")
    assert journal.games.answer.tolist() == ["crane"]


def test_an_answer_does_not_count_if_the_journal_has_changed_since(journal):
    journal.add("adieu crane", "crane")
    widget = review_and_add("slant moist", "moist")
    with pytest.warns(UserWarning, match="more than one game"):
        journal.add("brick", "brick")
    widget.act("replace_game")
    assert journal.games.answer.tolist() == ["crane", "brick"]


def test_a_replacement_is_undone_at_once(journal):
    journal.add("adieu crane", "crane")
    before = FILE.read()
    widget = review_and_add("slant moist", "moist")
    widget.act("replace_game")
    widget.act("undo_replace")
    assert FILE.read() == before


def test_replaced_games_are_brought_back_in_a_later_kernel(journal):
    journal.add("adieu crane", "crane")
    for word in "moist", "brick":
        review_and_add(word, word).act("replace_game")
    journal.add("brick", "brick", hard=True)  # Filling a game in keeps what it replaced.
    widget = widgets.WordleJournal()
    assert "↩" in text(widget)
    widget.act("bring_back", "0")
    assert journal.games.answer.tolist() == ["crane", "moist", "brick"]
    assert "↩" not in text(widget)


def test_a_game_whose_day_is_corrected_is_not_counted_twice_unasked(journal):
    widget = review_and_add("slant moist", "moist", YESTERDAY)
    widget.day.value = TODAY
    widget.act("journal")
    assert f"the same guesses on {YESTERDAY}. Replace it?" in text(widget.message)
    widget.act("replace_game")
    assert journal.games.day.tolist() == [TODAY]
    with pytest.warns(UserWarning, match="on another day too"):
        journal.add("slant moist", "moist", day=YESTERDAY)


def test_an_import_can_leave_out_only_the_games_that_clash(journal):
    journal.add_shares("Wordle 900 1/6\n🟩🟩🟩🟩🟩")
    widget = widgets.WordleJournal()
    widget.box.area.value = f"Wordle 900 2/6{WIN}Wordle 901 2/6{WIN}"
    widget.act("add")
    widget.act("keep_earlier")
    assert journal.games.turns.tolist() == [1, 2]
    assert "Added 1 new game" in text(widget.message)


def test_two_results_that_were_both_kept_are_not_asked_about_again(journal):
    with pytest.warns(UserWarning, match="more than one game"):
        journal.add_shares(f"Wordle 900 1/6\n🟩🟩🟩🟩🟩\nWordle 900 2/6{WIN}")
    widget = widgets.WordleJournal()
    widget.box.area.value = f"Wordle 900 2/6{WIN}Wordle 901 2/6{WIN}"
    widget.act("add")
    assert len(journal.games) == 3

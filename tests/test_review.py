"""Reviewing a finished game, in code and in its widget."""

import re
from datetime import date

import pytest

from analysis import nonsurdle, plots, widgets, wordle
from analysis.plumbing.notices import collected
from tests.panels import helper, shown, text

pytestmark = pytest.mark.usefixtures("home")


def test_a_finished_game_is_one_click_from_its_review_and_the_journal():
    game = widgets.WordleGame(seed=1)
    for guess in "fuzzy", game.game.answer:
        game.act("enter", [guess])
    for widget in helper(("fuzzy", "-----"), ("crane", "GGGGG")), game:
        widget.act("review")
        assert "You gave away" in text(widget)
        widget.act("journal")
    assert wordle.Journal().games.answer.tolist() == ["crane", game.game.answer]


def test_lost_turns_tell_guesses_apart():
    lost = [wordle.review([guess], "brick").lost[0] for guess in ("slate", "adieu", "qajaq")]
    assert 0 <= lost[0] < 0.05 < 0.15 < lost[1] < 0.5 < lost[2]
    turns = wordle.review("adieu storm grill brick", "brick")
    assert [
        bar.get_width() for bar in plots.turns_lost(turns).patches
    ] == turns.extra_turns.tolist()


@pytest.mark.lengthy
def test_a_review_reads_the_game_from_its_share():
    guesses = ["slate", "crane", "brave", "grade"]
    rows = [wordle.feedback(guess, "grade") for guess in guesses]
    turns = wordle.review(guesses, share=wordle.share_text("Wordle 1 4/6*", rows))
    played = list(zip(guesses, rows))
    assert not any(
        wordle.hard_mode_violation(best, played[:at]) for at, best in enumerate(turns.best)
    )
    assert wordle.review("норка книга", "книга").after.iloc[-1] == 0
    with pytest.raises(ValueError, match='palette="5bukv"'):
        wordle.review("норка книга", share="5 букв 2/6\n⬜⬛⬛⬜🟨\n🟨🟨🟨🟨🟨")
    daily = nonsurdle.DailyGame("2026-01-01").game
    daily.guess(daily.answer)
    with pytest.raises(ValueError, match="`words="):
        wordle.review(daily.guesses, share=daily.share())
    widget = widgets.WordleReview(guesses=daily.answer, share=daily.share())
    widget.wait()
    assert widget.turns.before[0] == 6000


def test_a_review_leads_with_true_turns_and_lists_the_words_left():
    widget = widgets.WordleReview(guesses="slate mount catch batch patch watch", share="watch")
    assert f"You gave away {widget.wait() or widget.turns.extra_turns.sum():.2f}" in text(widget)
    assert "skill" not in text(widget)
    *_, last_but_one = re.findall("</summary>(.*?)</details>", widget.table.html)
    assert last_but_one.count('"wg-chip"') == widget.turns.after[4]
    assert "WATCH" in last_but_one


def test_a_review_names_the_helpers_best_guess_and_prices_yours_against_it():
    turn = wordle.review("slate, fuzzy,grade", "grade").iloc[1]
    best = wordle.suggest([("slate", "--G-G")]).iloc[0]
    cost = best.turns + 20 * best.risk
    assert turn.best == best.word
    assert turn.skill == pytest.approx(100 * cost / (cost + turn.lost), abs=0.1)


def test_a_review_has_peoples_turns_only_for_a_bundled_language():
    usual = wordle.difficulty(["grade"]).turns[0]
    assert wordle.review(["grade"], "grade").people[0] == pytest.approx(usual, abs=0.01)
    assert wordle.review(["grade"], "grade", words=["grade", "frame"]).people.isna().all()


def test_a_review_spells_as_the_game_does_by_default():
    assert wordle.review(["тётка"], "тётка").guess[0] == "тетка"


def test_a_review_names_the_guess_that_breaks_the_rules():
    starred = wordle.share_text("Wordle 900 3/6*", ["--G-G", "-----", "GGGGG"])
    with pytest.raises(ValueError, match="Hard mode refuses guess 2"):
        wordle.review("slate fuzzy grade", share=starred)
    with pytest.raises(ValueError, match="won before the last guess"):
        wordle.review("grade frame", "grade")


def test_a_share_text_whose_score_fits_its_rows_gets_no_notice_and_another_gets_one():
    for score, count in ("1/6", 0), ("2/6", 1):
        with collected() as notices:
            wordle.review("grade", share=f"Wordle 900 {score}\n🟩🟩🟩🟩🟩")
        assert len(notices) == count


def test_a_word_that_was_struck_out_is_no_candidate_in_the_review():
    session = wordle.Session(words=["batch", "catch", "hatch"])
    session.strike("hatch")
    session.enter("batch", "GGGGG")
    assert session.position.as_played().turns.before[0] == 2


def test_a_game_in_another_language_does_not_change_the_next_review(journal):
    widget = widgets.WordleReview(guesses="süßer", share="süßer")
    assert "this game counts as German" in text(widget)
    widget.act("journal")
    widget.share.value = "Wordle 1,018 1/6\n🟩🟩🟩🟩🟩"
    widget.guesses.value = "crane"
    widget.act("review")
    assert "German" not in text(widget)
    widget.act("journal")
    assert journal.games[["language", "answer"]].values.tolist() == [
        ["en", "crane"],
        ["de", "süßer"],
    ]


def test_the_day_that_was_set_stays_until_the_game_is_another(journal):
    widget = shown(widgets.WordleReview)
    widget.share.value = "crane"
    widget.guesses.value = "crame crane"
    widget.act("review")
    assert "change the date first" in text(widget)
    widget.day.value = date(2026, 1, 20)
    widget.guesses.value = "crane"
    widget = shown(widgets.WordleReview)
    assert "change the date first" not in text(widget)
    assert widget.day.value == date(2026, 1, 20)
    widget.share.value = "Crane "
    widget.act("review")
    assert ("You set the day" in text(widget), widget.day.value) == (False, date(2026, 1, 20))
    widget.share.value = widget.guesses.value = "moist"
    widget.act("review")
    assert ("You set the day" in text(widget), widget.day.value) == (True, date.today())


def test_guesses_with_a_typo_in_them_outlive_a_rerun(journal):
    shown(widgets.WordleReview).guesses.value = "crane stor horde"
    assert shown(widgets.WordleReview).guesses.value == "crane stor horde"

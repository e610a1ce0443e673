"""What a widget shows is true, and no game is lost. Input is tested in test_browser_input.py."""

import gc
import re
import threading
import weakref
from datetime import date, timedelta

import pytest

from analysis import hangman, load_words, nonsurdle, plots, widgets, wordle
from analysis.widgets import play
from analysis.wordle.solvers.advice import advise
from tests.panels import TRAP, helper, page, run_code, shown, text, upload

pytestmark = pytest.mark.usefixtures("home")


def test_rows_are_kept_wherever_they_fit_an_upload():
    widget = helper(("crane", "G----"))
    upload(widget, "a.txt", b"cloud\nchips\nbiggest")
    assert widget.candidates.word.tolist() == ["cloud", "chips"]
    upload(widget, "b.txt", b"sixsix")
    assert (widget.length.value, widget.history) == (6, [])
    widget.source.menu.value = "en"
    assert (widget.length.value, widget.history) == (5, [("crane", "G----")])


def test_striking_out_a_played_word_takes_its_row_back_and_can_be_undone():
    widget = helper(("caret", "--YGY"), ("tower", ""))
    widget.act("strike_typed", ["TOWER", ""])
    assert widget.history == [("caret", "--YGY")]
    assert "otter" in widget.candidates.word.tolist()
    for action, rows in ("undo", 2), ("redo", 1):
        widget.act(action)
        assert len(widget.history) == rows


def test_a_struck_word_stays_out_in_either_spelling():
    widget = helper(("тётка", "-GGGG"), language="ru")
    widget.act("strike", "щетка")
    widget.fold.value = False
    assert "щётка" not in widget.candidates.word.tolist()


def test_a_game_ends():
    assert "Solved in 1 turn" in text(widget := helper(("zzxzz", "GGGGG")))
    assert not widget.message.html
    widget = helper(*[(f"{letter}ills", "-GGGG") for letter in "bdfghk"])
    assert "Out of turns" in text(widget)
    assert "Best guesses" not in text(widget)


def test_the_code_shown_runs_and_gives_the_same_words():
    russian = helper(("норка", "--Y--"), language="ru")
    russian.act("strike", russian.candidates.word[0])
    own = helper(("ab", "-G"), words=["ab", "bb", "cb"])
    panels = widgets.FilterPanel("ru"), widgets.FilterPanel(["ёж", "уж", "да"], length=None)
    for panel in panels:
        panel.boxes["keep_letters"].value = "ж"
    for widget in russian, own, *panels:
        assert run_code(widget) == widget.candidates.word.tolist() != []


@pytest.mark.parametrize("palette", wordle.PALETTES)
def test_the_example_is_in_the_palette(palette):
    widget = helper(palette=palette)
    widget.act("enter", ["crane", re.search(r"like ([\w-]+)", page(widget))[1]])
    assert widget.history == [("crane", "GY--G")]


@pytest.mark.parametrize("between", ["⏎", " "])
def test_several_pasted_lines(between):
    widget = helper((f"SLATE ⬛⬛🟩⬛🟩{between}CRANE ⬛🟩🟩⬛🟩", ""))
    assert widget.history == list(TRAP[:2])


def test_nothing_above_the_hint_level_shows():
    words, seen = helper(*TRAP).candidates.word.tolist(), {}
    for level in "count", "rate", "letter":
        widget = helper(*TRAP, hints=level)
        widget.act("typed", "fuzzy")
        seen[level] = text(widget)
        assert not [word for word in words if word in page(widget).lower()]
        assert not re.search("<pre|wg-bars|Save", page(widget))
        assert f"{len(words)} words left" in seen[level]
    assert ["FUZZY is" in each for each in seen.values()] == [False, True, True]
    assert ["💡" in each for each in seen.values()] == [False, False, True]


def test_the_helper_takes_past_answers_and_the_journal():
    wordle.Journal().add("frame", "frame", day="2026-01-01")
    widget = helper(*TRAP)
    widget.act("past_piece", (0, content := b"date,word\n2026-01-01,grade\n2026-01-02,crane"))
    widget.act("past_upload", ["past.csv", len(content)])
    assert "3 past answers" in text(widget)
    assert not {"frame", "grade"} & set(widget.candidates.query("likely").word)


def test_a_game_in_a_browser_outlives_its_kernel():
    first = shown(widgets.WordleHelper)
    first.hints.value = "rate"
    first.act("enter", list(TRAP[0]))
    assert widgets.WordleHelper().history == []
    second = shown(widgets.WordleHelper)
    assert (second.history, second.hints.value) == ([TRAP[0]], "rate")
    second.act("enter", ["crane", "GGGGG"])
    third = shown(widgets.WordleHelper)
    assert third.history == []
    third.undo()
    assert len(third.history) == 2
    for make, move in (widgets.WordleGame, "fuzzy"), (widgets.HangmanGame, "q"):
        (widget := shown(make)).act("enter", [move])
        assert shown(make).game == widget.game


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


def test_a_result_names_its_settings_and_does_not_outlive_them():
    widget = widgets.HangmanExplorer()
    widget.strategy.value, widget.shortest.value, widget.longest.value = "ngram", 2, 3
    widget.act("run")
    assert "2 to 3 letters, held out, ngram" in text(widget)
    unseen, _ = hangman.hold_out(load_words("de-nouns"))
    assert widget.results.word.tolist() == [word for word in unseen.word if 2 <= len(word) <= 3]
    widget.longest.value = 4
    assert widget.results.empty
    assert "won" not in text(widget.chart)
    assert "The previous run:de-nouns, 2 to 3 letters" in text(widget.earlier)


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


def test_the_letter_explorer_shows_a_list_whole():
    widget = widgets.LetterExplorer(sorted(load_words("en").word), length=12)
    assert re.search(
        r"101112.*Of all 4,374 words of 12 letters. The list has no counts", text(widget)
    )


def test_the_filter_panel_shows_all_and_survives_a_bad_upload():
    widget = widgets.FilterPanel("ru-nouns")
    upload(widget, "bad.txt", b"<!doctype html><p>")
    widget.act("all")
    assert widget.left.html.count('"wg-chip"') == len(widget.candidates) > 1000
    widget.boxes["keep_pattern"].value = r"^\w(?i:а)"
    assert not text(widget.message)
    widget.boxes["keep_pattern"].value = "ma..."
    assert "keyboard layout" in text(widget.message)


def test_messages_are_for_players():
    game, solver = widgets.WordleGame(), widgets.HangmanSolver("en", board="fr_h", wrong="e3")
    game.act("enter", [""])
    assert text(game.message) == "Type a guess first."
    assert text(solver.message).startswith("'3' (Digit three) is not in")


def test_an_unclear_upload_gets_a_preview_where_the_user_picks():
    widget = widgets.FilterPanel(length=None)
    upload(widget, "a.csv", b"Word,Score,Tries\nplant,5,3\nlight,4,9")
    assert not re.search("`|=", text(widget.message))
    assert "plant53" in text(widget)
    widget.source.upload.choices["count_column"].value = 2
    widget.act("use")
    assert widget.source.words.values.tolist() == [["plant", 3], ["light", 9]]
    assert "plant53" not in text(widget)


def test_the_hangman_solver_always_advises_folds_and_hints():
    assert "Try " in text(widgets.HangmanSolver("en", board="zq___ing"))
    assert "АКТЕР" in text(widgets.HangmanSolver("ru-nouns", board="актё_"))
    assert "could be STRASSE" in text(widgets.HangmanSolver(board="st_ass_"))


def test_the_strategy_browser_takes_typed_colours_and_a_win():
    widget = widgets.StrategyBrowser(wordle.solve_optimal(["ab", "ac", "bb"], ["zz"]))
    for colours, message in ("yy", "No answer"), ("g-", "Play AC"), ("gg", "Solved in 2"):
        widget.act("enter", [colours])
        assert message in text(widget)


def test_a_failed_square_names_its_cause():
    widget = widgets.SquareSolver("aaaceegtt", "en", first_rows=["ate"])
    widget.act("solve")
    assert (widget.size.value, "fixed rows are the cause" in text(widget)) == (3, True)
    widget.rows.value, widget.depth.value = "", 1
    widget.act("solve")
    widget.wait()
    assert len(widget.solutions[0]) == 1


def test_one_search_is_live_however_often_the_settings_change(monkeypatch):
    widget, live, most = helper(), set(), []

    def search(*_, **options):
        live.add(threading.current_thread())
        try:
            most.append(len(live))
            return advise(*_, **options)
        finally:
            live.remove(threading.current_thread())

    monkeypatch.setattr("analysis.wordle.playing.position.advise", search)
    for length in 4, 6, 7, 8, 6, 4:
        widget.length.value = length
    assert "turns to finish" in text(widget)
    assert max(most) == 1


@pytest.mark.parametrize("make", [widgets.WordleHelper, widgets.WordleGame, widgets.FilterPanel])
def test_a_closed_widget_is_freed(make):
    (widget := make()).wait()
    gone = weakref.ref(widget)
    widget.close()
    del widget
    gc.collect()
    assert gone() is None


@pytest.mark.parametrize("setting", ["hard", "familiar"])
def test_the_helpers_advice_follows_its_boxes(setting):
    widget = helper(*TRAP[:2])
    box = getattr(widget, setting)
    box.value = not box.value
    widget.wait()
    best = wordle.suggest(TRAP[:2], **{setting: box.value}).word.tolist()[:6]
    assert re.findall('"play" data-value="(\\w+)"', widget.advice.html) == best


def test_one_letter_says_what_is_true():
    certain = helper(("crane", "-YY-Y"), ("after", "Y-GGG"), hints="letter")
    assert "The answer has A as letter 2" in text(certain)
    known = helper(("after", "--GGG"), ("other", "GG-GG"), hints="letter")
    assert "nothing left to tell" in text(known)


def test_the_best_guesses_are_in_the_order_of_a_column():
    (widget := helper()).wait()
    costs = re.findall(r"<strong>([\d.]+)</strong>", widget.advice.html)
    assert costs == sorted(costs) != []
    assert len(set(re.findall(r">0\.\d\d%<", widget.advice.html))) > 1


def test_a_review_leads_with_true_turns_and_lists_the_words_left():
    widget = widgets.WordleReview(guesses="slate mount catch batch patch watch", share="watch")
    assert f"You gave away {widget.wait() or widget.turns.extra_turns.sum():.2f}" in text(widget)
    assert "skill" not in text(widget)
    *_, last_but_one = re.findall("</summary>(.*?)</details>", widget.table.html)
    assert last_but_one.count('"wg-chip"') == widget.turns.after[4]
    assert "WATCH" in last_but_one


def test_several_boards_can_show_all_their_words():
    widget = helper(("slant", "---G- --Y--"), boards=2)
    widget.act("all")
    assert widget.left.html.count('"play"') == sum(map(len, widget.session.position.left))


def test_the_letter_explorer_counts_words_as_their_games_spell_them():
    widget = widgets.LetterExplorer("fr")
    assert "73E" in text(widget)
    widget.plain.value = False
    assert "64E" in text(widget)


def test_a_made_puzzle_with_an_unlisted_theme_is_solved():
    widget = widgets.SquareSolver(words="en")
    widget.theme.value = "Priya"
    for action in "make", "solve":
        widget.act(action)
        widget.wait()
    assert any("priya" in square for square in widget.solutions)


def test_the_squares_widget_tells_the_truth_about_rows_sizes_and_themes():
    widget = widgets.SquareSolver("aaaceegtt", "en")
    widget.depth.value = 1
    widget.act("solve")
    assert re.search("Partial square 1 .*Letters left: . . . .[A-Z]", text(widget))
    widget.size.value = 9
    widget.act("make")
    widget.act("stop")
    assert widget.size.value == 3
    for theme, cause in ("encyclopaedia", "13 letters"), ("кот", "keyboard layout"):
        widget.theme.value = theme
        widget.act("make")
        assert cause in text(widget.message)


def test_hangman_ends_well():
    solver = widgets.HangmanSolver("en", board="zzyzx")
    assert ("Solved: ZZYZX" in text(solver), solver.message.html) == (True, "")
    assert "ЁЖ" in text(widgets.HangmanSolver("ru-nouns", board="ё_", wrong="е"))
    game = widgets.HangmanGame(["chat"], lives=1)
    game.act("enter", ["hz"])
    assert text(game.board) == "CHAT"


def test_an_unclear_upload_is_asked_about_beside_its_pickers():
    widget = widgets.FilterPanel(length=None)
    upload(widget, "a.csv", b"Word,Score,Tries\nplant,5,3\nlight,4,9")
    assert text(widget.source.upload.preview).startswith('Rows such as "plant | 5 | 3"')

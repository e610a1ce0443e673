"""The widgets' behaviour, through the actions that their pages send. See also test_browser.py."""

import io
import re
from functools import partial

import pandas as pd
import pytest

import analysis
from analysis import Language, nonsurdle, widgets, wordle
from analysis.widgets.downloads import as_file
from analysis.words.importing import limits
from tests.panels import helper, page, text, upload

pytestmark = pytest.mark.usefixtures("home")

HOSTILE = ["<b>$x", "$a$&b", '"=1+1', "plain", "<i>no"]
TAKING_LISTS = [
    widgets.WordleHelper,
    widgets.FilterPanel,
    widgets.LetterExplorer,
    widgets.WordleGame,
    widgets.WordInventor,
    widgets.HangmanSolver,
    widgets.HangmanGame,
    widgets.HangmanExplorer,
    partial(widgets.SquareSolver, ""),
]


def test_rows_can_be_typed_clicked_edited_removed_and_undone():
    widget = helper(("SLATE", "--g-g"), ("crane", ""))
    assert widget.history == [("slate", "--G-G"), ("crane", "--G-G")]
    widget.act("colour", "1 1")
    widget.act("colour", "1 1")
    widget.act("edit", "1")
    widget.act("enter", ["brake", ""])
    widget.act("remove", "0")
    assert widget.history == [("brake", "-GG-G")]
    widget.act("enter", ["", "🟩🟩🟩⬛🟩"])
    assert widget.candidates.word.tolist()[:2] == ["brave", "brace"]
    for _ in range(3):
        widget.act("undo")
    assert widget.history == [("slate", "--G-G"), ("crane", "-GG-G")]
    piped = eval(widget.code, {**vars(analysis), "words": widget.known.table})
    assert piped.word.tolist() == widget.candidates.word.tolist()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (("кот", ""), "3 letters, but 5"),
        (("абажy", ""), "Latin small letter y.*keyboard layout"),
        (("книга", "зж"), "2 colours"),
        (("", "🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛"), "Type its 2 guesses"),
    ],
)
def test_bad_typing_gets_a_message_and_the_rows_stay(typed, message):
    widget = helper(("норка ссссз", ""), typed, language="ru")
    assert re.search(message, text(widget.message))
    assert widget.history == [("норка", "----G")]


def test_clashing_rows_are_named_and_stay():
    widget = helper(("crane", "G----"), ("cloud", "-----"))
    assert "Rows 1 (CRANE) and 2 (CLOUD) clash" in text(widget)
    assert len(widget.history) == 2


def test_share_text_and_the_five_letters_palette():
    widget = helper(
        ("норка, книга", "5 букв 2/6 ⬜⬛⬛⬜🟨 🟨🟨🟨🟨🟨"), language="ru", palette="5bukv"
    )
    assert widget.history == [("норка", "Y--YG"), ("книга", "GGGGG")]
    assert "Solved in 2 turns" in text(widget)


def test_remarks_in_share_text_are_not_guesses():
    widget = helper(("crane", ""), ("", "⬛🟨⬛⬛🟩 so close"), ("horse", ""))
    assert [guess for guess, _ in widget.history] == ["crane", "horse"]
    widget.act("enter", ["", "⬛🟨⬛⬛🟩 close one 🟩🟩🟩🟩🟩 lucky"])
    assert widget.history == [("crane", "-Y--G"), ("horse", "GGGGG")]
    assert helper(("⬛🟨⬛⬛🟩 CRANE", "")).history == [("crane", "-Y--G")]


def test_a_few_foreign_words_do_not_change_a_lists_language():
    widget = helper(words=["актёр", "актер", "птица", "x-ray", "чайка"])
    assert "Left out 1 that are not made of letters" in text(widget)
    widget.enter("слово", "-----")
    assert widget.candidates.word.tolist() == ["актер", "птица", "чайка"]
    assert text(widget.keyboard).startswith("ЙЦУКЕН")
    assert helper(("ζωη", "---"), words=["και", "δεν"]).history == [("ζωη", "---")]


def test_yo_counts_as_ye_until_told_otherwise():
    widget = helper(("ершик", "-GGGG"), language="ru")
    assert "untick" in text(widget.message)
    widget.fold.value = False
    assert widget.candidates.word.tolist() == ["ёршик"]


def test_the_order_of_advice_is_explained_while_the_game_can_be_lost():
    assert "A safer guess ranks above" in text(helper())
    assert "A safer guess ranks above" not in text(helper(("salsa", "-GGGG")))


def test_words_off_the_original_list_are_shown_and_can_be_struck_out():
    widget = helper(("salsa", "-GGGG"))
    assert re.search("BALSA.*PALSA.*Best guesses.*BALSA", text(widget))
    widget.act("strike", "balsa")
    assert "balsa" not in widget.candidates.word.tolist()
    widget.wait()
    assert "BALSA" not in text(widget.advice)
    widget.act("restore", "balsa")
    assert widget.candidates.word[0] == "balsa"


def test_every_word_that_fits_can_be_shown():
    widget = helper(("fuzzy", "-----"))
    widget.act("all")
    assert widget.left.html.count('data-action="play"') == len(widget.candidates) > 5000


def test_switching_lists_and_lengths_loses_no_rows():
    widget = helper(("crane", "G----"))
    widget.source.menu.value, widget.length.value = "de", 6
    widget.act("enter", ["Straße", "GGGGGG"])
    assert widget.candidates.word.tolist() == ["straße"]
    assert widget.board.html.count('data-action="colour"') == 6
    widget.source.menu.value, widget.length.value = "en", 5
    assert widget.history == [("crane", "G----")]


def test_a_language_is_one_entry_and_a_list(tmp_path, monkeypatch):
    path = tmp_path / "uk.txt"
    path.write_text("їжаки 9\nґанок 5\nземля 4\nвікно 3\nєвреї 1\n", encoding="utf-8")
    alphabet = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
    keys = ("йцукенгшщзхї", "фівапролджє", "ґячсмитьбю")
    monkeypatch.setitem(
        analysis.LANGUAGES, "uk", Language("uk", "Ukrainian", alphabet, keys, str(path))
    )
    widget = helper(("вікно", wordle.feedback("вікно", "ґанок")), language="uk")
    assert widget.candidates.word.tolist() == ["ґанок"]
    assert "Ї" in text(widget.keyboard)
    assert wordle.suggest(widget.history, language="uk").word[0] == "ґанок"
    content = io.BytesIO(path.read_text(encoding="utf-8").encode("cp1251"))
    assert analysis.read_words(content, language="uk").word[0] == "їжаки"


@pytest.mark.parametrize("make", TAKING_LISTS)
def test_every_widget_takes_an_upload_and_keeps_markup_as_text(make):
    widget = make()
    upload(widget, "<u>.json", pd.Series(HOSTILE).to_json(orient="values").encode())
    assert "Read 5 words from <u>.json" in text(widget)
    assert widget.source.words.word.tolist() == HOSTILE
    if isinstance(widget, widgets.HangmanExplorer):
        widget.act("run")
    if isinstance(widget, widgets.HangmanSolver):
        widget.board.value = "_____"
    widget.wait()
    assert not re.search("<[bu]>|<i>n", page(widget), re.IGNORECASE)
    upload(widget, "bad.txt", b"<!doctype html><p>")
    assert "HTML" in text(widget.message)
    assert widget.source.words.word.tolist() == HOSTILE


def test_an_upload_in_an_old_encoding_suits_the_chosen_language():
    widget = widgets.FilterPanel("de-nouns")
    upload(widget, "a.txt", "Käfig\nMaßes".encode("cp1252"))
    assert "KÄFIGMAßES" in text(widget)
    widget.act("upload", ["big.txt", limits.MAX_FILE_BYTES + 1])
    assert "over the limit" in text(widget.message)


def test_the_filter_panel_filters_as_one_types_and_cannot_be_hung():
    widget = widgets.FilterPanel(["a" * 60 + "b", "abc", "cab", "ba"], length=None)
    widget.boxes["keep_letters"].value = "A, c"
    widget.boxes["ditch_pattern"].value = "^c"
    assert "1 word left" in text(widget)
    widget.boxes["keep_pattern"].value = "[a"
    assert '"[a" is not a valid' in text(widget)
    assert widget.candidates.empty
    widget.boxes["keep_letters"].value = ""
    widget.boxes["keep_pattern"].value = "^(a+)+$"
    assert "did not finish" in text(widget)


def test_the_letter_explorer_counts_the_commonest_words():
    widget = widgets.LetterExplorer("wordle-answers")
    widget.top.value = None
    assert "46E" in text(widget)
    widget.length.value = 6
    assert "no words of that length" in text(widget)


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


def test_an_impossible_hangman_board_gets_a_message():
    widget = widgets.HangmanSolver("en", board="_ _ _ d g _")
    assert "bridge" in widget.candidates.word.tolist()
    widget.wrong.value = "d"
    assert "on the board and among the wrong" in text(widget)
    widget.wrong.value, widget.board.value = "", "qqqq_"
    assert "No word of 5 letters" in text(widget)
    assert widget.candidates.empty


def test_the_longest_word_works_in_every_hangman_widget():
    longest = max(analysis.load_words("de-nouns").word, key=len)
    assert widgets.HangmanSolver(board="." * 85).candidates.word.tolist() == [longest]
    game = widgets.HangmanGame(lives="dynamic")
    game.length.value = 85
    game.act("enter", ["".join(set(longest))])
    assert (game.game.lives, game.game.won) == (1, True)
    explorer = widgets.HangmanExplorer()
    explorer.shortest.value = 30
    explorer.act("run")
    explorer.wait()
    assert longest in explorer.results.word.tolist()


def test_a_long_job_can_be_stopped():
    widget = widgets.HangmanExplorer()
    widget.strategy.value = "optimal"
    widget.act("run")
    job = widget._job
    widget.act("stop")
    job.join()
    assert widget.results.empty
    assert (widget.status.html, text(widget.message)) == ("", "Stopped.")


def test_squares_are_stepped_through_and_made():
    widget = widgets.SquareSolver("no on", ["no", "on"])
    widget.act("solve")
    assert "NOONPreviousSolution 1 of 2" in text(widget)
    widget.act("step", "1")
    assert "ONNOPreviousSolution 2 of 2N" in text(widget)
    widget.size.value = 2
    widget.act("make")
    assert "more than one square" in text(widget)
    widget.letters.value = "abc"
    widget.act("solve")
    assert "3 letters" in text(widget.message)


def test_an_unexpected_error_is_shown_without_pythons_words():
    widget = widgets.LetterExplorer(["ab"], length=2)
    widget.on(divide=lambda _: 1 / 0)
    widget.act("divide")
    assert text(widget.message).startswith("That did not work, through a fault of ours")
    assert isinstance(widget.error, ZeroDivisionError)
    widget.on(divide=lambda _: max([]))
    widget.act("divide")
    assert "max" not in text(widget.message)


def test_the_letter_explorer_shows_what_the_notebook_does_and_saves_it(monkeypatch):
    widget, saved = widgets.LetterExplorer("en"), {}
    monkeypatch.setattr(widget, "save", saved.__setitem__)
    widget.part.value = "last"
    assert "26S15E" in text(widget)
    widget.act("picture", "png")
    widget.every.value = True
    assert re.search("EnglishS 26%.*FrenchE 41%", text(widget))
    widget.act("picture", "svg")
    assert saved["letters.png"].startswith(b"\x89PNG")
    assert b"Ukrainian" in saved["letters.svg"]


def test_the_hangman_solvers_advice_allows_for_a_double_s():
    solver = widgets.HangmanSolver(board="s___sse")
    solver.wait()
    chances = solver._guesser("de-nouns").chances("s___sse").set_index("let").chance
    assert "STRASSE" in text(solver)
    assert 0 < chances["o"] < chances["t"] < 1


def test_the_hangman_explorer_keeps_one_scale_and_the_previous_run():
    explorer = widgets.HangmanExplorer(["bat", "cat", "hat", "mat"])
    for lives in 1, 6:
        explorer.lives.value = lives
        explorer.act("run")
        explorer.wait()
    assert "1 life: 25.00% won" in text(explorer.earlier)
    assert "height:25px" in explorer.earlier.html
    assert "height:100px" in explorer.chart.html


def test_the_strategys_table_has_tiles_and_no_apostrophes(monkeypatch):
    widget = widgets.StrategyBrowser(wordle.solve_optimal(["ab", "cb", "db"], ["ab"]))
    saved = []
    monkeypatch.setattr(widget, "save", lambda name, table: saved.append(as_file(name, table)))
    widget.act("table")
    table = saved[0][1].decode("utf-8-sig")
    assert "⬛🟩 🟩🟩" in table
    assert "'" not in table

"""The hangman game, solver and explorer."""

import pytest

import analysis
from analysis import hangman, load_words, widgets
from tests.panels import text, upload

pytestmark = pytest.mark.usefixtures("home")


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


def test_the_hangman_solver_always_advises_folds_and_hints():
    assert "Try " in text(widgets.HangmanSolver("en", board="zq___ing"))
    assert "АКТЕР" in text(widgets.HangmanSolver("ru-nouns", board="актё_"))
    assert "could be STRASSE" in text(widgets.HangmanSolver(board="st_ass_"))


def test_hangman_ends_well():
    solver = widgets.HangmanSolver("en", board="zzyzx")
    assert ("Solved: ZZYZX" in text(solver), solver.message.html) == (True, "")
    assert "ЁЖ" in text(widgets.HangmanSolver("ru-nouns", board="ё_", wrong="е"))
    game = widgets.HangmanGame(["chat"], lives=1)
    game.act("enter", ["hz"])
    assert text(game.board) == "CHAT"


def test_the_solver_lists_each_word_of_a_phrase():
    solver = widgets.HangmanSolver(["cat", "hat", "dog", "eating"], board="__t __g")
    assert "2 words left for _ _ TCATHAT1 word left for _ _ GDOG" in text(solver)


def test_a_game_that_wrote_ss_ends_on_a_listed_word():
    assert "does not have" not in text(widgets.HangmanSolver(["straße"], board="strasse"))


@pytest.mark.parametrize(
    "words", ["cat dog pig cow hen fox horse", "paris london texas china river"]
)
def test_a_persons_own_list_is_played_whole(words):
    widget = widgets.HangmanGame("wordle-answers", seed=0)
    upload(widget, "mine.txt", words.encode())
    answers = set()
    for _ in range(80):
        widget.act("again")
        answers.add(widget.game.answer)
    assert answers == set(words.split())


def test_the_explorers_hardest_words_stand_with_their_own_run():
    widget = widgets.HangmanExplorer(["bats", "cats"])
    for _ in range(2):
        widget.act("run")
        widget.wait()
    assert text(widget).index("The hardest words") < text(widget).index("The previous run")


@pytest.mark.parametrize(
    ("board", "said"),
    [
        ("_ _ ll _", "One word of 5 letters"),
        ("__t __g", "2 words, of 3 and 3 letters"),
        ("h-ll_", "dash was read as a blank"),
        ("t-sh_r_", "dash was read as a blank"),
    ],
)
def test_the_solver_says_how_it_read_the_board(board, said):
    assert said in text(widgets.HangmanSolver(["hello", "cat", "dog"], board=board))


def test_a_solved_word_of_a_phrase_need_not_be_in_the_list():
    solver = widgets.HangmanSolver(["lamp", "coat"], board="rizz ____")
    assert ("2 words left" in text(solver), "No word" in text(solver)) == (True, False)


def test_the_solver_says_when_it_tells_accented_letters_apart():
    assert "accents count here" in text(widgets.HangmanSolver(["ёж"], board="ё_", wrong="е"))


def test_the_explorer_counts_accents_as_the_game_and_the_solver_do():
    widget = widgets.HangmanExplorer("fr-lemmas")
    widget.longest.value = 3
    widget.act("run")
    assert "É counts as E" in text(widget)
    assert "cle" in set(widget.results.word)
    assert "é" not in "".join(widget.results.wrong)


def test_a_length_that_a_list_lacks_is_changed_with_a_message_and_comes_back():
    widget = widgets.HangmanGame(["example", "cat"])
    own = widget.source.menu.value
    widget.length.value = 7
    upload(widget, "short.txt", b"dog\npig")
    assert (widget.length.value, "any length" in text(widget.message)) == ("any", True)
    widget.source.menu.value = own
    assert (widget.length.value, "7 letters" in text(widget.message)) == (7, True)

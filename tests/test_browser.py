"""Every widget, used by typing and clicking in real JupyterLab."""

import pytest

from analysis import nonsurdle, wordle
from tests.lab import open_lab
from tests.lab_input import click, enter, tile


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def shows(lab):
    from playwright.sync_api import expect

    return lambda element, text: expect(element).to_contain_text(text)


def test_an_english_game_by_clicking_tiles_and_suggestions(lab, shows):
    widget = lab.show("widgets.WordleHelper()")
    widget.get_by_label("Guess", exact=True).press_sequentially("sal")
    shows(widget.locator("[data-draft]"), "SAL")
    for key in "s", "x", "Backspace", "a", "Enter":
        widget.locator(f"[data-key={key}]").click()
    for position in range(1, 5):
        tile(widget, 0, position, "-").click()
        tile(widget, 0, position, "Y").click()
    shows(widget, "2 words left")
    enter(widget, "toolong")
    shows(widget.get_by_role("alert"), "7 letters, but 5 are needed")
    lab.page.wait_for_function("document.querySelector('[data-entry]').value === 'toolong'")
    widget.get_by_label("Guess", exact=True).fill("")
    shows(widget, "The search is exact")
    widget.locator(".wg-best").get_by_role("button", name="BALSA", exact=True).click()
    tile(widget, 1, 0, "-").click()
    tile(widget, 1, 0, "Y").click()
    shows(widget, "Solved in 2 turns")


def test_a_russian_game_by_typing_colours(lab, shows):
    widget = lab.show("widgets.WordleHelper()")
    widget.get_by_label("Words", exact=True).select_option("Russian")
    shows(widget.locator(".wg-keyboard"), "Й")
    for guess in "норка", "тесак":
        colours = wordle.feedback(guess, "актер").translate(str.maketrans("GY-", "зжс"))
        enter(widget, f"{guess} {colours}")
    shows(widget.locator(".wg-chips").first, "АКТЕР")
    shows(widget.locator('[data-key][data-colour="-"]').first, "Н")
    enter(widget, "актёр 🟩🟩🟩🟩🟩")
    shows(widget, "Solved in 3 turns")
    click(widget, "Undo")
    shows(widget, "4 turns left")


def test_an_upload_stays_text_and_is_saved_as_csv(lab, shows):
    widget = lab.show("widgets.FilterPanel(length=None)")
    content = "\n".join(["<b>$x$</b>", "=1+1", *(f"word{n}" for n in range(150_000))]).encode()
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    widget.locator("[type=file]").set_input_files(file)
    shows(widget, "150,002 words left")
    widget.get_by_label("Ditch letters").fill("w")
    shows(widget, "<B>$X$</B>=1+1Save")
    with lab.page.expect_download() as download:
        click(widget, "Save CSV")
    saved = download.value.path().read_text(encoding="utf-8-sig")
    assert saved.splitlines()[1:] == ['"<b>$x$</b>",1', '"\'=1+1",1']


def test_the_letter_explorer(lab, shows):
    widget = lab.show("widgets.LetterExplorer()")
    widget.get_by_label("Commonest words").select_option("100")
    shows(widget, "Of the 100 commonest words")


def test_the_strategy_browser(lab, shows):
    solved = "wordle.solve_optimal(['bumpy', 'dumpy', 'jumpy'], ['jibed'], max_turns=2)"
    widget = lab.show(f"from analysis import wordle\nwidgets.StrategyBrowser({solved})")
    widget.locator('[data-value="G----"]').click()
    shows(widget, "Play JUMPY")
    with lab.page.expect_download() as download:
        click(widget, "Save as text")
    assert download.value.path().read_text().startswith("JIBED (3)")


def test_the_hangman_solver(lab, shows):
    widget = lab.show("widgets.HangmanSolver(['bridge', 'smudge', 'grudge', 'dredge'])")
    widget.get_by_label("Board").fill("_ _ _ d g _")
    shows(widget, "2 words left")
    widget.get_by_label("Wrong letters").fill("bs")
    shows(widget.get_by_role("alert"), "No word of 6 letters")


def test_the_hangman_game(lab, shows):
    widget = lab.show("widgets.HangmanGame(['Maße'])")
    widget.get_by_label("Letter", exact=True).press_sequentially("xxma")
    shows(widget, "5 lives left")
    for key in "ße":
        widget.locator(f"[data-key={key}]").click()
    shows(widget, "You win! The word was MAßE")
    widget.get_by_label("Lives").select_option("dynamic")
    shows(widget, "1 life left")


def test_the_hangman_explorer(lab, shows):
    widget = lab.show("widgets.HangmanExplorer()")
    widget.get_by_label("To length").select_option("2")
    widget.get_by_label("From length").select_option("2")
    widget.get_by_label("Strategy").select_option("search")
    click(widget, "Run")
    shows(widget, "45 of 87 words")


def test_the_inventor(lab, shows):
    widget = lab.show("widgets.WordInventor(words=['bat', 'bad', 'cat'])")
    widget.get_by_label("Order").select_option("1")
    widget.get_by_label("Length").select_option("3")
    shows(widget, "CADThe chain can make 1 new word")


def test_the_square_solver(lab, shows):
    widget = lab.show("widgets.SquareSolver(words='en')")
    widget.get_by_label("Letters").fill("AAACCCCEEEEEEEEIIL\nLMRRRRRRSSSSTTTTUU")
    click(widget, "Solve")
    shows(widget, "Try a larger list")
    widget.get_by_label("Words", exact=True).select_option("en-large")
    click(widget, "Solve")
    shows(widget.locator(".wg-board"), "CIRCLEICARUSRARESTCREATELUSTREESTEEM")
    assert widget.locator(".wg-diagonal").all_inner_texts() == list("CCRARM")


def test_a_long_search_shows_a_bar_and_the_kernel_can_be_interrupted(lab, shows):
    lab.run(
        "from analysis import hangman, load_words\n"
        "hangman.simulate(load_words('de-nouns'), strategy='optimal')"
    )
    lab.page.locator(".widget-hprogress").wait_for()
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.interrupt()")
    shows(lab.page.locator(".jp-OutputArea"), "KeyboardInterrupt")


def test_nonsurdle_resumes_after_a_restart(lab, shows):
    puzzle, code = nonsurdle.daily_puzzle("2025-05-05"), "widgets.NonsurdleGame(day='2025-05-05')"
    widget, first = lab.show(code), puzzle.dictionary[0]
    enter(widget, "crane")
    shows(widget.get_by_role("alert"), "not in the word list")
    widget.get_by_label("Guess", exact=True).fill(first[:4])
    click(widget, first.upper())
    shows(widget, "Turn 2 of 6")
    assert puzzle.answer not in lab.page.content().lower()
    lab.restart_kernel()
    widget = lab.show(code, afresh=False)
    shows(widget.locator(".wg-board"), first.upper())
    enter(widget, puzzle.answer)
    shows(widget.locator("pre"), f"Nonsurdle {puzzle.number:,} 2/6")
    widget.get_by_label("Game").select_option("Wordle practice")
    shows(widget, "Turn 1 of 6")

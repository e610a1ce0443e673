"""Small games in a dozen alphabets, from their two files to a solved game."""

import pytest
import wordfreq

from analysis import wordle
from analysis.site import write_site
from analysis.words.importing.adding import language_from
from tests.pocket import board, enter, phone, settle, visit

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:.*equally common")]

UNKNOWN_TO_WORDFREQ = {
    "hy": "քաղաք գարուն սեղան ծաղիկ արծիվ պատիվ դպրոց խնձոր աշխար երկիր կարագ",
    "ka": "წიგნი სახლი წყალი ქვიშა ძაღლი ვაშლი ღვინო ცხენი თოვლი მიწის",
}
FOLDED = "pt", "el", "vi"
RIGHT_TO_LEFT = "he", "ar", "fa"
CODES = [*FOLDED, *RIGHT_TO_LEFT, "tr", "is", "cs", "mk", *UNKNOWN_TO_WORDFREQ]
VALUES = "buttons => buttons.map((button) => button.dataset.value)"


def words_of(code):
    listed = UNKNOWN_TO_WORDFREQ.get(code, "").split() or wordfreq.top_n_list(code, 3000)
    return [word for word in listed if len(word) == 5 and word.isalpha()][:60]


def as_saved(words, code):
    """Write them as a spreadsheet on Windows does: in capitals, with a mark and CRLF."""
    text = "\r\n".join(words)
    return (text.replace("i", "İ") if code == "tr" else text).upper().encode("utf-8-sig")


@pytest.mark.parametrize("code", CODES)
def test_two_files_become_a_solved_game_in_a_session_and_on_the_site(browser, tmp_path, code):
    words = words_of(code)
    files = {"words": tmp_path / "guesses.txt", "answers": tmp_path / "answers.txt"}
    files["words"].write_bytes(as_saved(words, code))
    files["answers"].write_bytes(as_saved(words[::2], code))
    language = language_from(code, **files, folds="accents" if code in FOLDED else {})
    answer = language.spell(max(words[::2], key=max))  # The furthest from plain Latin letters.
    write_site(tmp_path / "site", language)
    session = wordle.Session(language)
    with phone(browser, tmp_path / "site") as page:
        visit(page)
        guess = words[1]
        for _ in range(6):
            colours = wordle.feedback(language.spell(guess), answer)
            session.enter(guess, colours)
            enter(page, f"{guess} {colours}")
            settle(page)
            if colours == "GGGGG":
                break
            guess = session.advice().word[0]
            offered = page.eval_on_selector_all("#helper [data-value]", VALUES)
            assert guess.casefold() in map(str.casefold, offered)
        assert [row[-5:] for row in board(page)] == [row[1] for row in session.history]
        assert session.history[-1][1] == "GGGGG"
        assert "Solved" in page.inner_text("#helper")
        first, second = (page.locator("#rows .wg-tile").nth(at).bounding_box() for at in (0, 1))
        assert (first["x"] > second["x"]) == (code in RIGHT_TO_LEFT)

"""The filter panel and the letter explorer."""

import re

import pytest

from analysis import keep_made_from, load_words, make_wordles, widgets
from tests.panels import run_code, text

pytestmark = pytest.mark.usefixtures("home")


def filtered(words="en", **boxes):
    panel = widgets.FilterPanel(words)
    for name, typed in boxes.items():
        panel.boxes[name].value = typed
    panel.wait()
    return panel


@pytest.mark.parametrize("typed", ["c?a?e", "C_A_E", "c.a.e", " c ? a ? e "])
def test_a_whole_word_is_typed_as_crossword_solvers_type_it(typed):
    panel = filtered(whole_word=typed)
    fitting = [word for word in load_words("en").word if re.fullmatch("c.a.e", word)]
    assert panel.candidates.word.tolist() == run_code(panel) == fitting


def test_a_whole_word_of_another_length_says_that_it_sets_the_length():
    panel = filtered(whole_word="z?b?as")
    assert panel.candidates.word.tolist() == run_code(panel) == ["zebras"]
    assert "6 letters" in text(panel.message)


@pytest.mark.parametrize("typed", ["c?a?e", "_a__e"])
def test_a_crosswords_blanks_in_a_regular_expression_get_a_notice(typed):
    assert "Whole word" in text(filtered(keep_pattern=typed).message)


def test_a_rack_is_typed_with_any_usual_blank():
    panel = filtered(keep_made_from="Q, U, I, _, K")
    expected = keep_made_from(make_wordles(load_words("en")), "qui?k").word.tolist()
    assert panel.candidates.word.tolist() == run_code(panel) == expected
    assert "quick" in expected


@pytest.mark.parametrize("words", ["en", "ru-nouns", "uk"])
@pytest.mark.parametrize("box", ["keep_pattern", "ditch_pattern", "whole_word"])
def test_each_boxs_example_works_on_its_list(words, box):
    panel = widgets.FilterPanel(words)
    panel.boxes[box].value = panel.boxes[box].placeholder.rpartition(" ")[2]
    panel.wait()
    assert not text(panel.message)
    assert 0 < len(panel.candidates) < len(panel.words)


def test_a_rare_letter_is_not_labelled_zero():
    explorer = widgets.LetterExplorer(
        ["ooze", *(f"a{'b' * n}" for n in range(1, 300))], length=None
    )
    assert "0.3Z" in text(explorer)

"""The filter panel and the letter explorer."""

import re

import pytest

from analysis import (
    keep_made_from,
    load_words,
    make_wordles,
    widgets,
)
from tests.panels import run_code, text, upload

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
    panel.act("all")
    assert "Whole word has 6 letters" in text(panel.left)


@pytest.mark.parametrize("typed", ["c?a?e", "_a__e"])
def test_a_crosswords_blanks_in_a_regular_expression_get_a_notice(typed):
    assert "Whole word" in text(filtered(keep_pattern=typed).message)


@pytest.mark.parametrize(
    "typed", ["^я[[:alpha:]]+$", "^я[[:Cyrillic:]]+$", r"^я\p{Cyrillic}+$", r"^Я\pL{4}$"]
)
def test_a_class_of_letters_finds_the_same_words_in_the_panel_and_in_its_code(typed):
    panel = filtered("ru-nouns", keep_pattern=typed)
    expected = [word for word in panel.words.word if word[0] == "я"]
    assert panel.candidates.word.tolist() == run_code(panel) == expected


@pytest.mark.parametrize("typed", "'’ʼ")
def test_any_apostrophe_finds_the_ukrainian_one(typed):
    panel = filtered("uk", keep_letters=typed)
    assert "мʼясо" in run_code(panel) == panel.candidates.word.tolist()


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


@pytest.mark.lengthy
def test_the_filter_panel_filters_as_one_types_and_cannot_be_hung():
    widget = widgets.FilterPanel(["a" * 60 + "b", "abc", "cab", "ba"], length=None)
    widget.boxes["keep_letters"].value = "A, c"
    widget.boxes["ditch_pattern"].value = "^c"
    assert "1 word left" in text(widget)
    widget.boxes["keep_pattern"].value = "[a"
    assert '"[a" is not a valid' in text(widget)
    assert widget.candidates.empty
    widget.boxes["keep_letters"].value = ""
    widget.boxes["keep_pattern"].value = "^(a|aa)+$"
    assert "did not finish" in text(widget)


def test_the_letter_explorer_counts_the_commonest_words():
    widget = widgets.LetterExplorer("wordle-answers")
    widget.top.value = None
    assert "46E" in text(widget)
    widget.length.value = 6
    assert "no words of that length" in text(widget)


@pytest.mark.lengthy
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


def test_the_letter_explorer_shows_a_list_whole():
    widget = widgets.LetterExplorer(sorted(load_words("en").word), length=12)
    assert re.search(
        r"101112.*Of all 4,374 different words of 12 letters. The list has no counts", text(widget)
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


def test_the_letter_explorer_counts_words_as_their_games_spell_them():
    widget = widgets.LetterExplorer("fr")
    assert "73E" in text(widget)
    widget.plain.value = False
    assert "64E" in text(widget)


def test_a_rack_says_that_length_limits_it_and_at_any_length_lists_the_longest_first():
    panel = filtered(keep_made_from="retains")
    assert "only the rack's words of 5 letters" in text(panel.left)
    panel.act("any_length")
    panel.wait()
    lengths = panel.candidates.word.str.len().tolist()
    assert (lengths[0], lengths) == (7, sorted(lengths, reverse=True))
    assert run_code(panel) == panel.candidates.word.tolist()
    assert "only the rack's" not in text(panel)


def test_an_uploaded_list_is_charted_in_place_of_every_language_with_a_message():
    widget = widgets.LetterExplorer("wordle-answers")
    widget.set_quietly(widget.every, True)
    upload(widget, "mine.txt", b"crane\nslate")
    assert "changed Every language to “off”" in text(widget)
    assert list(widget.freqs) == ["mine.txt"]


@pytest.mark.parametrize(
    ("counts", "caption"),
    [
        (range(101), "Of the 100 commonest words."),
        (range(100), "Of all 100 different words."),
        ([9] * 100 + [3], "Of the 100 commonest words."),
        ([1] * 200 + [2], "Of all 201 different words. The list has no counts"),
    ],
)
def test_the_explorers_caption_says_whether_the_list_was_cut(counts, caption):
    words = {"a" * (at + 1): count for at, count in enumerate(counts)}
    widget = widgets.LetterExplorer(words, length=None)
    widget.top.value = 100
    assert caption in text(widget)


def test_a_column_that_another_delimiter_takes_away_is_reset_with_a_message():
    panel = widgets.FilterPanel(["word"], length=None)
    upload(panel, "a.csv", b"cat,5\ndog,3")
    panel.act("ask")
    panel.source.upload.choices["count_column"].value = 1
    panel.source.upload.choices["delimiter"].value = ";"
    assert "“Counts are in” is back on auto" in text(panel.message)

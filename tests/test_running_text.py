"""Running text as a word list."""

import textwrap

import pytest

from analysis import count_words, letter_freqs, widgets
from tests.panels import text
from tests.support import read

PROSE = (
    "The rain had stopped by noon, and the children ran down to the river. “Don’t go in!” "
    "their mother called; but the well-worn path was _very_ steep, and on the 2nd bend—at "
    "3.15—they fell. The dog followed them in. The water was cold, "
    "and the current was strong. "
) * 3


def test_only_letters_are_counted_and_the_commonest_word_comes_first():
    words = count_words(PROSE)
    assert words.values[0].tolist() == ["the", 24]
    assert {"dont", "well", "worn", "very", "bend", "at"} < set(words.word)
    assert "nd" not in set(words.word)
    assert letter_freqs(words)["let"].map(str.isalpha).all()


@pytest.mark.parametrize(
    ("given", "language", "words"),
    [
        ("Die Straße, die Masse.", None, ["die", "straße", "masse"]),
        ("L'eau d'été", "fr", ["l", "eau", "d", "été"]),
        ("Ο λόγος", None, ["ο", "λόγος"]),
        ("ISIK ışık", "tr", ["ısık", "ışık"]),
        ("М'ясо і м’ясо", "uk", ["мʼясо", "і"]),
        ("Ёлка, ча\u0301йка", None, ["ёлка", "чайка"]),
    ],
)
def test_words_are_spelt_as_a_list_spells_them(given, language, words):
    assert count_words(given, language).word.tolist() == words


@pytest.mark.parametrize(
    ("given", "language", "cause"),
    [
        ("12 !", None, "no words"),
        ("a", "rus", "must be one of"),
        ("novel.txt", None, "file's name"),
    ],
)
def test_bad_input_names_its_cause(given, language, cause):
    with pytest.raises(ValueError, match=cause):
        count_words(given, language)


@pytest.mark.parametrize("lines", [[PROSE], textwrap.wrap(PROSE, 70), PROSE.split(". ")])
def test_read_words_names_the_route_for_prose(lines):
    with pytest.raises(ValueError, match="count_words"):
        read("\n".join(lines))


def test_the_letter_explorer_counts_all_of_a_text(home):
    widget = widgets.LetterExplorer("wordle-answers")
    content = PROSE.encode()
    widget.act("text_piece", (0, content))
    widget.act("text_upload", ["story.txt", len(content)])
    assert "Each letter's share of the text" in text(widget)
    assert widget.freqs["story.txt"].n.sum() == sum(map(str.isalpha, PROSE.replace("2nd", "")))

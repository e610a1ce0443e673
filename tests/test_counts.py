"""Counts mean the same in every shape in which pandas and dplyr users have them."""

from collections import Counter

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import analysis
from analysis import hangman, squares, widgets, wordle
from analysis.words.importing.adding import language_from
from tests.support import read, words_of

TALLIES = st.dictionaries(words_of(2, "aeéb"), st.integers(1, 50), min_size=2, max_size=8)
SHAPES = {
    **{
        name: lambda table, name=name: table.rename(columns={"freq": name})
        for name in ("count", "n", "frequency", "Freq")
    },
    "Counter": lambda table: Counter(dict(zip(table.word, table.freq.tolist()))),
    "value_counts": lambda table: table.word.repeat(table.freq).value_counts(sort=False),
}
CALLS = {
    "make_wordles": lambda words: analysis.make_wordles(words, 2),
    "fold_words": lambda words: analysis.fold_words(words, "fr"),
    "part_freqs": lambda words: analysis.part_freqs(words, "text"),
    "keep_letters": lambda words: analysis.keep_letters(words, "a"),
    "long_wordles": analysis.long_wordles,
    "vocabulary": lambda words: wordle.vocabulary(length=2, words=words).table,
    "rank_guesses": lambda words: wordle.rank_guesses(words, weights="freq"),
    "keep_board": lambda words: hangman.keep_board(words, "__"),
    "suggest": lambda words: hangman.suggest("__", words=words),
    "add_language": lambda words: language_from("xx", words=words, folds={}).game.words,
}


@pytest.mark.lengthy
@pytest.mark.filterwarnings("ignore:The list has no counts")
@pytest.mark.parametrize("call", CALLS)
@settings(max_examples=10)
@given(tally=TALLIES)
def test_each_shape_gives_the_result_of_the_same_data_under_freq(call, tally):
    table = pd.DataFrame({"word": list(tally), "freq": list(tally.values())})
    expected = CALLS[call](table).values.tolist()
    for name, shape in SHAPES.items():
        assert CALLS[call](shape(table)).values.tolist() == expected, name


@pytest.mark.parametrize(
    "tally", [Counter, lambda words: pd.Series(words).value_counts(sort=False)]
)
@given(st.lists(st.sampled_from(["The", "the", "the ", "cat", "é", "E\u0301"]), min_size=1))
def test_a_tally_merges_words_as_a_file_does(tally, words):
    expected = pd.DataFrame(read("\n".join(words), header=False), columns=["word", "freq"])
    assert analysis.ditch_letters(tally(words), "z").values.tolist() == expected.values.tolist()
    assert analysis.letter_freqs(tally(words)).equals(analysis.letter_freqs(expected))
    assert analysis.position_freqs(tally(words)).equals(analysis.position_freqs(expected))


def test_words_that_differ_only_in_their_apostrophes_are_merged():
    assert read("м’ясо 5\nм'ясо 3\nмʼясо 2", language="uk") == [["мʼясо", 10]]
    tally = analysis.make_wordles(Counter(["l’eau", "l'eau"]))
    assert tally.values.tolist() == read("l’eau\nl'eau") == [["l'eau", 2]]
    assert read("l’eau") == [["l’eau", 1]]


def test_a_table_of_counts_has_each_word_once_in_letter_statistics():
    table = pd.DataFrame({"word": ["The", "the", "cat"]}).word.value_counts().reset_index()
    for data in table, analysis.make_wordles(table, 3):
        assert analysis.letter_freqs(data).equals(analysis.letter_freqs(["the", "cat"]))
        assert analysis.position_freqs(data).loc["t", 1] == 50
        assert analysis.part_freqs(data, "first").n.tolist() == [1, 1]
        assert analysis.part_freqs(data, "text").n.sum() == 9


def test_a_tally_can_be_indexed_by_its_own_flags():
    tally = pd.Series(["The", "cat", "the"]).value_counts(sort=False)
    assert tally[analysis.all_lets_somewhere(tally, "h")].index.tolist() == ["The", "the"]


def test_the_filters_return_the_callers_columns():
    table = pd.DataFrame({"n": [1, 5], "word": ["côté", "cote"], "kind": ["a", "b"]})
    for result in (
        analysis.make_wordles(table, 4),
        analysis.fold_words(table, "fr"),
        analysis.ditch_letters(table, "z"),
        hangman.keep_board(table, "c___"),
    ):
        assert list(result.columns) == ["n", "word", "kind"]


@pytest.mark.lengthy
def test_a_puzzle_and_a_widget_take_counts_under_another_name(home):
    table = pd.DataFrame({"word": ["on", "no"], "count": [1, 30]})
    assert set(squares.make_puzzle(2, table, seed=0).solution) == {"on", "no"}
    assert widgets.FilterPanel(table, length=2).candidates.word.tolist() == ["no", "on"]


def test_other_numeric_columns_are_named_where_counts_matter():
    table = pd.DataFrame({"word": ["the", "banana"], "uses": [20, 1]})
    with pytest.warns(UserWarning, match="If the counts are in 'uses'"):
        assert analysis.part_freqs(table, "text")["let"][0] == "a"


def test_greeks_two_forms_of_sigma_are_counted_as_one_letter():
    words = ["λογος", "σπιτι"]
    assert analysis.letter_freqs(words).values.tolist()[0] == ["σ", 2, 100]
    assert "ς" not in analysis.position_freqs(words).index
    assert "σ" in set(analysis.part_freqs(words, "last").let)
    assert analysis.letter_scores(["ς"], words).tolist() == [100]

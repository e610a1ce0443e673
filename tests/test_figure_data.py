"""Each option of `figures` changes what the charts draw, and not only what their captions say."""

from collections import Counter
from itertools import pairwise

import matplotlib.pyplot as plt
import pandas as pd
import pytest

from analysis import load_words
from analysis.__main__ import main
from analysis.figures import games, saving

COUNTS = {"fuzz": 1, "jazzy": 2, "tree": 90, "mamma": 3, "street": 70, "test": 80, "кот": 4}
"""The commonest words are neither the first nor the last, and share no letter with the others."""
RHYMES = ["bat", "cat", "hat", "mat"]


@pytest.fixture
def charts(tmp_path, monkeypatch):
    """Run the command, and give each chart's Axes by the name of its file."""
    monkeypatch.chdir(tmp_path)
    counted = (f"{word} {count}" for word, count in COUNTS.items())
    (tmp_path / "counts.txt").write_text("\n".join(counted), "utf-8")
    (tmp_path / "text.txt").write_text(". ".join(Counter(COUNTS).elements()), "utf-8")
    (tmp_path / "rhymes.txt").write_text("\n".join(RHYMES))
    drawn = {}
    monkeypatch.setattr(saving, "can_fork", lambda: False)
    monkeypatch.setattr(saving, "save", lambda name, ax, _: drawn.setdefault(name, ax))

    def run(flags):
        assert main(["figures", "out", *flags.split()]) == 0
        return drawn

    yield run
    plt.close("all")


def names(axis):
    return [label.get_text().lower().strip() for label in axis.get_ticklabels()]


def bars(ax):
    return dict(zip(names(ax.xaxis), (bar.get_height() for bar in ax.patches), strict=True))


def cells(ax):
    """Return a heat map's values that are not 0, by their row's and their column's names."""
    table = pd.DataFrame(ax.images[0].get_array(), names(ax.yaxis), names(ax.xaxis))
    return {cell: value for cell, value in table.stack().items() if value}


def shares(words, parts_of):
    """Count by hand the percentage of the words that have each part."""
    counts = Counter(part for word in words for part in set(parts_of(word)))
    return pytest.approx({part: 100 * count / len(words) for part, count in counts.items()})


def pairs(word):
    return map("".join, pairwise(word))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--words counts.txt --top 2", "tree test"),
        ("--text text.txt --top 3", "tree test street"),
        ("--words counts.txt --length 4", "fuzz tree test"),
        ("--words counts.txt --length 5 --top 1", "mamma"),
        ("--words counts.txt --language en --top 4", "tree test street mamma"),
        ("--text text.txt --language en --top 4", "tree test street mamma"),
    ],
)
def test_every_letter_chart_counts_the_words_that_were_asked_for(charts, flags, words):
    drawn = charts(f"--only letters {flags}")
    words = words.split()
    assert bars(drawn["own-letters"]) == shares(words, str)
    assert bars(drawn["own-first"]) == shares(words, lambda word: word[0])
    assert bars(drawn["own-last"]) == shares(words, lambda word: word[-1])
    assert bars(drawn["own-pairs"]) == shares(words, pairs)
    assert bars(drawn["own-doubles"]) == shares(
        words, lambda w: (x for x in pairs(w) if x[0] == x[1])
    )
    assert cells(drawn["own-positions"]) == shares(words, lambda word: zip("123456", word))
    running_text = "".join(word * COUNTS[word] for word in words)
    assert bars(drawn["own-text"]) == shares(running_text, str)


@pytest.mark.parametrize(("flags", "length", "top"), [("", 5, 1000), ("--length 3 --top 7", 3, 7)])
def test_a_bundled_list_is_cut_to_its_commonest_words_of_the_length(charts, flags, length, top):
    listed = load_words("en")
    words = listed[listed.word.str.len() == length].nlargest(top, "freq").word
    assert bars(charts(f"--only letters --language en {flags}")["en-letters"]) == shares(words, str)


@pytest.mark.lengthy
def test_the_charts_that_compare_languages_are_cut_in_the_same_way(charts):
    drawn = charts("--only letters --length 3 --top 1")
    assert bars(drawn["en-letters"]) == dict.fromkeys("the", 100)
    assert {bar.get_width() for bar in drawn["compare-languages"].patches} == {-100, 100}
    assert set(drawn["languages"].images[0].get_array().compressed()) == {100}


def first_points(ax):
    return [line.get_ydata()[0] for line in ax.lines]


@pytest.mark.lengthy
@pytest.mark.parametrize("lives", [1, 2, 3])
def test_each_life_wins_one_more_of_four_rhymes(charts, lives):
    """Greedy finds A and T, and then tries the first letters in turn."""
    drawn = charts(f"--only hangman --words rhymes.txt --lives {lives}")
    assert first_points(drawn["hangman-wins"])[0] == 25 * lives
    misses = drawn["hangman-misses"]  # They are counted to the end, whatever the lives.
    assert first_points(misses)[0] == (0 + 1 + 2 + 3) / 4
    assert "each played until it is found" in " ".join(misses.figure.get_supxlabel().split())
    lost = drawn["hangman-lost-letters"]
    assert {x for x, rise in bars(lost).items() if rise > 0} == set("bchm"[lives:])


@pytest.mark.lengthy
def test_the_charts_of_bundled_hangman_lists_take_the_lives_too(charts, monkeypatch):
    words = pd.DataFrame({"word": [*RHYMES, "abcdefghi"], "freq": 1})
    monkeypatch.setattr(games, "load_words", lambda _: words)
    drawn = charts("--only hangman --lives 2")
    assert first_points(drawn["hangman-wins"])[0] == 50
    assert first_points(drawn["hangman-languages"]) == [50, 50, 50]
    assert first_points(drawn["hangman-beyond-greedy"])[:2] == [50, 50]


@pytest.mark.lengthy
def test_ones_own_wordle_is_played_on_ones_own_words(charts):
    """Each guess among rhymes rules out only itself."""
    turns = charts("--only wordle --words rhymes.txt")["turns"]
    assert list(bars(turns).values()) == [25, 25, 25, 25, 0, 0]


def test_ones_own_chain_has_the_steps_of_ones_own_words(charts):
    steps = cells(charts("--only nonsurdle --words rhymes.txt")["transitions"])
    sure = dict.fromkeys([*((first, "a") for first in "bchm"), ("a", "t"), ("t", "end")], 100)
    assert steps == pytest.approx({("start", first): 25 for first in "bchm"} | sure)


def test_a_texts_language_helps_to_decode_it(charts, tmp_path):
    """With no language, these bytes are read as mańana."""
    (tmp_path / "text.txt").write_text("mañana", "cp1252")
    assert bars(charts("--only letters --text text.txt --language es")["own-letters"])["ñ"] == 100

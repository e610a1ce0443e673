"""The section "Your own words" of three notebooks, on the lists that readers bring to it."""

import re

import matplotlib.pyplot as plt
import nbformat
import pytest

from analysis.figures import write_figures
from tests.notebooks import Run, path_of
from tests.support import shared, shared_words

NUMBERS = "01", "06", "08"
HEADING = "## Your own words"
DOZEN = [
    "Ada",
    "Ben",
    "Chloe",
    "Dmitri",
    "Eve",
    "Farah",
    "Gus",
    "Hana",
    "Ivan",
    "Jo",
    "Kai",
    "Lena",
]
CLASS = """
Olivia Noah Amelia George Isla Leo Ava Arthur Mia Muhammad Freya Oscar Lily Harry Sophia Archie
Zoë Jack Grace Theo Anne-Marie Finley Willow Luca Mia D'Arcy Ivy Alexander
"""
FULL_NAMES = ["Ada Lovelace", "Alan Turing", "Grace Hopper", "Emmy Noether", "Jean-Pierre Serre"]


def cells_of(number):
    """Return a notebook's cells: those before the section, the section's, and those after it."""
    cells = nbformat.read(path_of(number), 4).cells
    headings = [at for at, cell in enumerate(cells) if re.search("(?m)^## ", cell.source)]
    (start,) = (at for at in headings if cells[at].source.startswith(HEADING))
    end = min(at for at in headings if at > start)
    return cells[:start], cells[start:end], cells[end:]


def has_tag(cell, tag):
    return tag in cell.metadata.get("tags", ())


def edited(number, words, **others):
    """Return the set-up's and the section's code cells, with a reader's settings."""
    story, section, _ = cells_of(number)
    (settings,) = (cell for cell in section if has_tag(cell, "settings"))
    for name, value in {"WORDS": words, "NAME": "Class 4B", **others}.items():
        (line,) = re.findall(f"(?m)^{name} = .*", settings.source)
        settings.source = settings.source.replace(line, f"{name} = {value!r}")
    set_up = [cell for cell in story if has_tag(cell, "setup")]
    return [cell for cell in set_up + section if cell.cell_type == "code"]


def run_on(number, words, **others):
    plt.switch_backend("agg")
    run = Run()
    for cell in edited(number, words, **others):
        run.cell(cell.source)
    assert run.warned == []
    assert run.charts
    for text in run.charts:
        assert "Class 4B" in text
        assert not re.search("German|Russian|English|Herbs", text)
    return run


@pytest.fixture
def class_list(tmp_path):
    path = tmp_path / "class.txt"
    path.write_text("\n".join(CLASS.split()), "utf-8")
    return str(path)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_story_links_to_the_section_and_does_not_use_its_settings(number):
    story, _, rest = cells_of(number)
    assert "(#Your-own-words)" in story[0].source
    for cell in story + rest:
        assert not re.search(r"\b(WORDS|NAME|LENGTH|LIVES)\b", cell.source)


# 01: letters and openers


@pytest.mark.lengthy
def test_a_few_names_get_their_letters_and_a_sentence_for_the_other_chart():
    run = run_on("01", DOZEN)
    assert run.charts == ["Letters in Class 4B Different words, of any length: 12"]
    assert run.text == "This chart needs ten words of length 5, and the list has 2.\n"
    assert run.shown[-1].word.tolist() == ["chloe", "farah"]


@pytest.mark.lengthy
def test_a_class_list_gives_the_same_letters_from_a_file_as_pasted(class_list):
    read = run_on("01", class_list, LENGTH=6)
    pasted = run_on("01", CLASS.split(), LENGTH=6)
    assert read["my_freqs"].equals(pasted["my_freqs"])
    assert read.charts == pasted.charts
    assert "length: 27" in read.charts[0]
    assert "the list has 8." in read.text  # D'Arcy has six characters, and is no Wordle.


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("name", "counted", "opener"),
    [("enable1", "8,636 of the 8,636", "arose"), ("ru_50k", "1,000 of the 6,007", "такое")],
)
def test_only_a_list_with_counts_is_cut_to_its_commonest_words(name, counted, opener):
    run = run_on("01", str(shared(f"data/{name}.txt")))
    assert f"at length 5 {counted} words" in run.charts[1]
    assert run.shown[-1].word.iloc[0] == opener


# 06: hangman


@pytest.mark.lengthy
def test_a_small_list_is_played_and_has_a_sentence_for_its_fair_lives(class_list):
    for words, size in (DOZEN, 12), (class_list, 27):
        run = run_on("06", words)
        assert len(run.charts) == 1
        assert f"Different words: {size}. Lives: 6" in run.charts[0]
        assert run.shown[-1].won.all()
        assert "too small" in run.text


@pytest.mark.lengthy
def test_the_lives_decide_which_words_are_won():
    run = run_on("06", [f"{letter}at" for letter in "bcdefghijklmnopqrsuvw"], LIVES=8)
    assert run["my_greedy"].won.sum() == 8
    assert "Lives: 8" in run.charts[0]
    assert "lives for a fair game" in run.charts[2]


@pytest.mark.lengthy
@pytest.mark.parametrize(("name", "letters"), [("enable1", "[a-z]+"), ("ru_50k", "[а-яё]+")])
def test_a_whole_dictionary_is_played_and_its_hardest_words_are_no_strays(name, letters):
    size = sum(shared_words(name).word.str.len() > 1)
    run = run_on("06", str(shared(f"data/{name}.txt")))
    assert f"Different words: {size:,}" in run.charts[0]
    assert "lives for a fair game" in run.charts[2]
    assert run["my_summaries"]["greedy"].words.min() >= 20
    assert run.shown[-1].word.str.fullmatch(letters).all()
    assert not run.shown[-1].won.any()


# 08: invented words


def inventions(run):
    return [line.partition(": ")[2].split(", ") for line in run.text.splitlines()]


@pytest.mark.lengthy
def test_a_chain_learns_from_names_of_every_length(class_list):
    for words in DOZEN, class_list:
        first, _, third = inventions(run_on("08", words, LENGTH=5))
        assert [len(word) for word in first] == [5] * 8
        assert "too small" in third[0]


@pytest.mark.lengthy
@pytest.mark.parametrize(("name", "letters"), [("enable1", "[a-z]"), ("ru_50k", "[а-яё]")])
def test_a_dictionarys_map_leaves_out_stray_letters(name, letters):
    run = run_on("08", str(shared(f"data/{name}.txt")), LENGTH=6)
    assert re.fullmatch(f"⟨{letters}{{26,33}}⟩", "".join(run["shown"]))
    for made in inventions(run):
        assert [len(word) for word in made] == [6] * 8
        assert not run["mine"].word.isin(made).any()


# All three


@pytest.mark.lengthy
@pytest.mark.parametrize("number", NUMBERS)
def test_one_word_or_names_with_spaces_are_enough_to_run(number):
    for words in ["Zoë", ""], FULL_NAMES:
        assert re.search("too small|needs ten words", run_on(number, words).text)


@pytest.mark.lengthy
def test_the_figures_command_saves_the_charts_of_an_edited_copy(tmp_path, class_list):
    copy = tmp_path / "01-mine.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=edited("01", "class.txt", LENGTH=4)), copy)
    paths = write_figures(tmp_path / "charts", notebook=copy)
    assert {path.suffix for path in paths} == {".png", ".svg"}
    assert all(path.name.startswith("01-letters-in-class-4b") for path in paths)


@pytest.mark.lengthy
@pytest.mark.parametrize("number", NUMBERS)
def test_commas_between_pasted_words_change_nothing(number):
    pasted = run_on(number, ", ".join(DOZEN).split())
    assert pasted["mine"].word.tolist() == [name.lower() for name in DOZEN]


@pytest.mark.lengthy
def test_a_chain_invents_only_letters_from_phrases():
    run = run_on("08", ["ice cream", "mother-in-law", "o'clock", "λόγος"], LENGTH=6)
    assert all(map(str.isalpha, inventions(run)[0]))

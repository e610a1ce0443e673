"""Every cell of a saved notebook is there for someone who reads it and runs nothing."""

import re
from itertools import compress

import nbformat
import pandas as pd
import pytest

from analysis import LANGUAGES, load_words
from analysis.site.book import widget_cells
from analysis.words.bundled import offensive
from tests.notebook_claims import exercises_in
from tests.support import ROOT, shared, shared_words

PATHS = {path.name[:2]: path for path in sorted(ROOT.glob("notebooks/*.ipynb"))}


@pytest.mark.parametrize("number", PATHS)
def test_no_cell_is_empty_folded_or_a_check(number):
    for cell in nbformat.read(PATHS[number], 4).cells:
        assert cell.source.strip()
        assert "jupyter" not in cell.metadata
        assert not re.search(r"(?m)^\s*assert |crc32", cell.source)
    assert number == "00" or "assert " in (ROOT / f"tests/claims/{number}.py").read_text("utf-8")


@pytest.mark.parametrize("number", PATHS)
def test_no_cell_has_a_remark_for_a_linter(number):
    for cell in nbformat.read(PATHS[number], 4).cells:
        assert not re.search(r"#\s*(noqa|type:|fmt:|ruff:)", cell.source)


@pytest.mark.parametrize("number", PATHS)
def test_each_exercise_has_an_answer_and_a_solution(number):
    notebook = nbformat.read(PATHS[number], 4)
    questions = re.findall(r"(?m)^\*\*\d\.\*\*", notebook.cells[-1].source)
    assert len(questions) == len(exercises_in(notebook))
    assert bool(questions) == any("## Exercises" in cell.source for cell in notebook.cells)


@pytest.mark.parametrize("number", PATHS)
def test_no_output_shows_an_obscenity(number):
    cells = nbformat.read(PATHS[number], 4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    text = " ".join(x.get("text") or x.get("data", {}).get("text/plain", "") for x in outputs)
    words = re.findall(r"\w+", text.lower())
    for code in "en", "ru":
        assert list(compress(words, offensive(words, LANGUAGES[code]))) == []


def test_each_widgets_cell_has_its_picture_and_together_they_are_small():
    """If this fails, run `make pictures`."""
    notebooks = (nbformat.read(path, 4) for path in PATHS.values())
    outputs = [output for notebook in notebooks for _, output, _ in widget_cells(notebook)]
    assert all("only a picture" in output.metadata.alt for output in outputs)
    assert 0 < sum(len(output.data["image/png"]) for output in outputs) < 2_000_000


@pytest.mark.parametrize("number", ["01", "02", "03", "06", "08"])
def test_a_leading_notebook_has_a_picture_within_two_screens(number):
    lines = 0
    for cell in nbformat.read(PATHS[number], 4).cells:
        shown = [output.get("data", {}) for output in cell.get("outputs", ())]
        texts = [cell.source, *(x.get("text/plain", "") for x in shown)]
        lines += sum(1 + len(line) // 110 for text in texts for line in text.splitlines()) + 1
        if any("image/png" in data for data in shown):
            break
    assert lines < 60  # A laptop shows about 30.


def test_what_is_said_of_the_real_wordle_agrees_with_its_records():
    opening = nbformat.read(PATHS["02"], 4).cells[0].source
    assert f"{len(shared_words('wordle-guesses-2021')):,} words that it accepted" in opening
    days = pd.read_csv(shared("data/game-en-dated.csv"), parse_dates=["date"])
    is_off_the_list = ~days.word.isin(load_words("wordle-answers").word)
    share = is_off_the_list.groupby(days.date.dt.year).mean()
    assert f"{share[2025]:.0%} of days in 2025" in opening
    assert f"{share[2026]:.0%} in the first quarter of 2026" in opening

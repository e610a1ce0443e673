"""Every cell of a saved notebook is there for someone who reads it and runs nothing."""

import re

import nbformat
import pytest

from tests.notebook_claims import exercises_in
from tests.support import ROOT

PATHS = {path.name[:2]: path for path in sorted(ROOT.glob("notebooks/*.ipynb"))}


@pytest.mark.parametrize("number", PATHS)
def test_no_cell_is_empty_folded_or_a_check(number):
    for cell in nbformat.read(PATHS[number], 4).cells:
        assert cell.source.strip()
        assert "jupyter" not in cell.metadata
        assert not re.search(r"(?m)^\s*assert |crc32", cell.source)
    assert number == "00" or "assert " in (ROOT / f"tests/claims/{number}.py").read_text("utf-8")


@pytest.mark.parametrize("number", PATHS)
def test_each_exercise_has_an_answer_and_a_solution(number):
    notebook = nbformat.read(PATHS[number], 4)
    questions = re.findall(r"(?m)^\*\*\d\.\*\*", notebook.cells[-1].source)
    assert len(questions) == len(exercises_in(notebook))
    assert bool(questions) == any("## Exercises" in cell.source for cell in notebook.cells)
